package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reactions in any order. A few take ore alone, the others take chemicals that were made earlier,
 * and the one for FUEL takes all that nothing else uses. A costly chemical is taken in small
 * amounts, so that one FUEL needs about a million ORE at most.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  /** How many chemicals may wait for a use, and so about how many FUEL takes. */
  private static final int MOST_UNUSED = 8;

  /** A chemical, with the ore that one unit of it takes in bulk. */
  private record Chemical(String name, double cost) {}

  private final List<String> reactions = new ArrayList<>();
  private final List<Chemical> made = new ArrayList<>();
  private final List<Chemical> unused = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    Supplier<String> names = Names.unused(choices, "BCDFGHJKLMNPQRSTVWXZ", 4, 5);
    choices.list(
        choices.count(1, choices.between(3, 6)),
        () -> {
          int ore = choices.between(100, 199);
          return make(ore + " ORE", ore, choices.between(1, 9), names.get());
        });
    choices.list(
        choices.count(0, choices.between(50, 58)),
        () -> react(choices, ingredients(choices), 20_000, choices.between(1, 9), names.get()));
    react(choices, choices.shuffled(unused), 200_000, 1, "FUEL");
    return String.join("\n", choices.shuffled(reactions));
  }

  private List<Chemical> ingredients(Choices choices) {
    int count = choices.chance(0.05) ? choices.between(7, 8) : choices.pick(List.of(1, 1, 2, 3));
    return choices
        .list(count, () -> choices.pick(unused.size() >= MOST_UNUSED ? unused : made))
        .stream()
        .distinct()
        .toList();
  }

  /** Takes one unit of each ingredient, or as many as cost no more ore than the budget. */
  private Chemical react(
      Choices choices, List<Chemical> ingredients, int budget, int batch, String name) {
    List<String> amounts = new ArrayList<>();
    double cost = 0;
    for (Chemical each : ingredients) {
      int most = choices.chance(name.equals("FUEL") ? 0.8 : 0.4) ? 40 : 4;
      int units = choices.between(1, (int) Math.max(1, Math.min(most, budget / each.cost())));
      amounts.add(units + " " + each.name());
      cost += units * each.cost();
    }
    unused.removeAll(ingredients);
    return make(String.join(", ", amounts), cost, batch, name);
  }

  private Chemical make(String amounts, double cost, int batch, String name) {
    reactions.add("%s => %s %s".formatted(amounts, batch, name));
    Chemical chemical = new Chemical(name, cost / batch);
    made.add(chemical);
    unused.add(chemical);
    return chemical;
  }
}
