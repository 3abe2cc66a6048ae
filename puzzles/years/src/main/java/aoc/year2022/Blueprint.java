package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Input;
import java.util.List;
import java.util.function.ToLongFunction;

/** The prices of the four robots of day 19. */
record Blueprint(
    int id,
    int oreRobotOre,
    int clayRobotOre,
    int obsidianRobotOre,
    int obsidianRobotClay,
    int geodeRobotOre,
    int geodeRobotObsidian) {
  static List<Blueprint> parse(Input input) {
    List<Blueprint> blueprints =
        input.trimmed().lines().stream()
            .map(
                line ->
                    line.ints(
                        "Blueprint {}: Each ore robot costs {} ore. Each clay robot costs {} ore."
                            + " Each obsidian robot costs {} ore and {} clay."
                            + " Each geode robot costs {} ore and {} obsidian.",
                        1,
                        1_000_000))
            .map(n -> new Blueprint(n[0], n[1], n[2], n[3], n[4], n[5], n[6]))
            .toList();
    if (blueprints.isEmpty()) {
      throw new BadInputException("expected blueprints, but found nothing");
    }
    return blueprints;
  }

  /** Part 1, for a given way to find a blueprint's most geodes. */
  static long qualityLevels(Input input, ToLongFunction<Blueprint> geodes) {
    return parse(input).stream()
        .mapToLong(blueprint -> blueprint.id() * geodes.applyAsLong(blueprint))
        .sum();
  }

  /** Part 2, likewise. */
  static long productOfFirstThree(Input input, ToLongFunction<Blueprint> geodes) {
    return parse(input).stream().limit(3).mapToLong(geodes).reduce(1, Math::multiplyExact);
  }

  /** The most ore that a robot other than an ore robot costs. */
  int mostOre() {
    return Math.max(clayRobotOre, Math.max(obsidianRobotOre, geodeRobotOre));
  }
}
