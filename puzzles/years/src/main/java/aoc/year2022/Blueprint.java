package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import java.util.List;
import java.util.function.ToLongFunction;

/** The prices of the four robots of day 19. */
record Blueprint(
    int id, Minerals oreRobot, Minerals clayRobot, Minerals obsidianRobot, Minerals geodeRobot) {
  /**
   * A number for each mineral that can be spent: a price, a stock, or the robots that collect it.
   */
  record Minerals(int ore, int clay, int obsidian) {
    static final Minerals NONE = new Minerals(0, 0, 0);

    Minerals plus(Minerals other) {
      return new Minerals(ore + other.ore, clay + other.clay, obsidian + other.obsidian);
    }

    Minerals minus(Minerals other) {
      return plus(other.times(-1));
    }

    Minerals times(int factor) {
      return new Minerals(ore * factor, clay * factor, obsidian * factor);
    }
  }

  enum Robot {
    ORE,
    CLAY,
    OBSIDIAN,
    GEODE;

    /** What it adds to the stock in a minute. Geodes are never spent, and are counted apart. */
    Minerals collects() {
      return new Minerals(this == ORE ? 1 : 0, this == CLAY ? 1 : 0, this == OBSIDIAN ? 1 : 0);
    }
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

  Minerals price(Robot robot) {
    return switch (robot) {
      case ORE -> oreRobot;
      case CLAY -> clayRobot;
      case OBSIDIAN -> obsidianRobot;
      case GEODE -> geodeRobot;
    };
  }

  /** The most ore that a robot other than an ore robot costs. */
  int mostOre() {
    return Math.max(clayRobot.ore(), Math.max(obsidianRobot.ore(), geodeRobot.ore()));
  }

  private static List<Blueprint> parse(Input input) {
    List<Blueprint> blueprints = input.trimmed().lines().stream().map(Blueprint::of).toList();
    if (blueprints.isEmpty()) {
      throw new BadInputException("expected blueprints, but found nothing");
    }
    return blueprints;
  }

  private static Blueprint of(Line line) {
    int[] numbers =
        line.ints(
            "Blueprint {}: Each ore robot costs {} ore. Each clay robot costs {} ore."
                + " Each obsidian robot costs {} ore and {} clay."
                + " Each geode robot costs {} ore and {} obsidian.",
            1,
            1_000_000);
    return new Blueprint(
        numbers[0],
        new Minerals(numbers[1], 0, 0),
        new Minerals(numbers[2], 0, 0),
        new Minerals(numbers[3], numbers[4], 0),
        new Minerals(numbers[5], 0, numbers[6]));
  }
}
