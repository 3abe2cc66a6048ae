package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Numbered games of three to six handfuls, in which every colour shows at least once. A game's most
 * cubes of a colour are often just at the bag's limit, or one over it.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  /** A colour, with the most cubes that it may have in a handful. */
  private record Limit(String colour, int cubes) {}

  private static final List<Limit> BAG =
      List.of(new Limit("red", 12), new Limit("green", 13), new Limit("blue", 14));

  @Override
  public String generate(Choices choices) {
    double close = choices.rate(0.25);
    return Layouts.numbered(
        choices.list(choices.count(1, 100), () -> game(choices, close)),
        (id, game) -> "Game " + id + ": " + game);
  }

  private static String game(Choices choices, double close) {
    List<Limit> limits =
        choices.each(
            BAG,
            limit ->
                new Limit(
                    limit.colour(),
                    choices.chance(close)
                        ? limit.cubes() + choices.between(0, 1)
                        : choices.between(1, choices.chance(0.5) ? 20 : 12)));
    return choices.until(
        () ->
            String.join("; ", choices.list(choices.between(3, 6), () -> handful(choices, limits))),
        game -> BAG.stream().map(Limit::colour).allMatch(game::contains));
  }

  private static String handful(Choices choices, List<Limit> limits) {
    List<Limit> shown =
        choices.shuffled(limits).subList(0, choices.chance(0.6) ? 3 : choices.between(1, 2));
    return String.join(
        ", ",
        choices.each(
            shown,
            limit ->
                (choices.chance(0.2) ? limit.cubes() : choices.between(1, limit.cubes()))
                    + " "
                    + limit.colour()));
  }
}
