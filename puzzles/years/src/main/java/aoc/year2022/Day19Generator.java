package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.function.Supplier;

/** At least three blueprints, all different, with costs in the ranges that real ones have. */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final int MOST_BLUEPRINTS = 2000;

  @Override
  public String generate(Choices choices) {
    int count = Math.min(MOST_BLUEPRINTS, choices.count(3, 30));
    return Layouts.numbered(
        choices.distinct(count, () -> costs(choices)),
        (id, costs) -> "Blueprint " + id + ": " + costs);
  }

  private static String costs(Choices choices) {
    Supplier<Integer> ore = () -> choices.between(2, 4);
    return ("Each ore robot costs %s ore. Each clay robot costs %s ore."
            + " Each obsidian robot costs %s ore and %s clay."
            + " Each geode robot costs %s ore and %s obsidian.")
        .formatted(
            ore.get(),
            ore.get(),
            ore.get(),
            choices.tricky(5, 20),
            ore.get(),
            choices.tricky(7, 20));
  }
}
