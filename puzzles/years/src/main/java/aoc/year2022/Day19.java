package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.year2022.Blueprint.Minerals;
import aoc.year2022.Blueprint.Robot;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 19: Not Enough Minerals.
 *
 * <p>Techniques: depth-first search, branch and bound.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In most minutes you only wait. What could you decide, other than what to do in this
 * minute?</i>
 *
 * <p>Which robot to build next. Search depth first over those four choices, and jump each time to
 * the minute when the robot is ready. A state is the minutes left, the stocks, the robots and the
 * geodes. Say that 10 minutes are left, and an obsidian robot costs 4 ore and 11 clay:
 *
 * <pre>{@code
 *        stock   robots   missing   wait, rounded up   stock 4 minutes later
 * ore      1       2         3             2           1 + 4*2 - 4  = 5
 * clay     4       3         7             3           4 + 4*3 - 11 = 5
 *
 * wait 3 minutes and build for 1: the robot starts work with 6 minutes left
 * }</pre>
 *
 * <p>Skip a choice if no robot collects a mineral that it needs, or if time runs out first. When a
 * geode robot is ready, book its whole harvest at once: one geode for each minute left. The answer
 * is the most geodes in any state.
 *
 * <p>One rule makes this fast enough. The factory builds one robot a minute, so never own more
 * robots for a mineral than the highest price in that mineral. Geode robots have no such limit.
 * Building whatever you can afford, or always the most advanced robot, is a trap: saving up can be
 * better.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can you tell early that a plan will never catch up with the best one so far?</i>
 *
 * <p>Play the rest under kinder rules, which can only give too many geodes. If even that does not
 * beat the best so far, drop the plan; this is branch and bound. Let ore be free, and give each
 * kind of robot its own factory. Then nothing is left to choose: build every robot that you can pay
 * for, in every minute. Going on from above, with a geode robot at 3 obsidian:
 *
 * <pre>{@code
 * minutes left   clay (robots)   obsidian (robots)   builds a clay robot, and
 *      6            5 (3)             0 (1)
 *      5            8 (4)             1 (1)
 *      4           12 (5)             2 (1)          an obsidian robot
 *      3            6 (6)             3 (2)          a geode robot, which opens 2
 *      2           12 (7)             2 (2)          an obsidian robot
 * }</pre>
 *
 * <p>So this plan gains 2 more geodes at most. Try geode robots first, so that a good result is
 * known early.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts use the bound. {@link Day19Plain} goes minute by minute without it, and can take
 * only small cases.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  static final Parameter MINUTES =
      Parameter.of("minutes", 24, "the time to open geodes").inPart2(32);
  static final int MOST_MINUTES = 60;
  private static final List<Robot> PROMISING_FIRST =
      List.of(Robot.GEODE, Robot.OBSIDIAN, Robot.ORE, Robot.CLAY);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "Blueprint 2: Each ore robot costs 2 ore. Each clay robot costs 2 ore."
                    + " Each obsidian robot costs 2 ore and 3 clay."
                    + " Each geode robot costs 2 ore and 3 obsidian.\n")
            .part1(182)
            .part2(231));
  }

  @Override
  public Object part1(Input input) {
    return Blueprint.qualityLevels(input, blueprint -> mostGeodes(blueprint, input));
  }

  @Override
  public Object part2(Input input) {
    return Blueprint.productOfFirstThree(input, blueprint -> mostGeodes(blueprint, input));
  }

  private static int mostGeodes(Blueprint blueprint, Input input) {
    State start =
        new State(input.getInt(MINUTES, 0, MOST_MINUTES), Minerals.NONE, Robot.ORE.collects(), 0);
    Budget budget =
        new Budget(10_000_000, "blueprint " + blueprint.id() + " allows too many plans");
    return search(blueprint, start, 0, budget);
  }

  /** The most geodes that a state can lead to, if that beats the best so far. */
  private static int search(Blueprint blueprint, State state, int bestSoFar, Budget budget) {
    budget.spend(1);
    int best = Math.max(bestSoFar, state.geodes());
    if (geodesAtMost(blueprint, state) > best) {
      for (Robot robot : PROMISING_FIRST) {
        if (isOfUse(robot, state.robots(), blueprint)) {
          best = search(blueprint, state.build(robot, blueprint.price(robot)), best, budget);
        }
      }
    }
    return best;
  }

  /** It is useless to collect more in a minute than the factory can spend in one. */
  private static boolean isOfUse(Robot robot, Minerals robots, Blueprint blueprint) {
    return switch (robot) {
      case ORE -> robots.ore() < blueprint.mostOre();
      case CLAY -> robots.clay() < blueprint.obsidianRobot().clay();
      case OBSIDIAN -> robots.obsidian() < blueprint.geodeRobot().obsidian();
      case GEODE -> true;
    };
  }

  /** A geode robot is not among the robots: its whole harvest is booked when it is built. */
  private record State(int minutesLeft, Minerals stock, Minerals robots, int geodes) {
    /** Waits for the price, and builds. No minutes are left if that takes too long. */
    State build(Robot robot, Minerals price) {
      int minutes = waitFor(price) + 1;
      int left = Math.max(0, minutesLeft - minutes);
      return new State(
          left,
          stock.plus(robots.times(minutes)).minus(price),
          robots.plus(robot.collects()),
          robot == Robot.GEODE ? geodes + left : geodes);
    }

    private int waitFor(Minerals price) {
      int forOre = minutesToCollect(price.ore() - stock.ore(), robots.ore());
      int forClay = minutesToCollect(price.clay() - stock.clay(), robots.clay());
      int forObsidian = minutesToCollect(price.obsidian() - stock.obsidian(), robots.obsidian());
      return Math.max(forOre, Math.max(forClay, forObsidian));
    }

    private static int minutesToCollect(int missing, int robots) {
      if (missing <= 0) {
        return 0;
      }
      return robots == 0 ? MOST_MINUTES : (missing + robots - 1) / robots;
    }
  }

  /** With free ore and a factory for each kind, it is best to build whatever can be built. */
  private static int geodesAtMost(Blueprint blueprint, State state) {
    int clayPrice = blueprint.obsidianRobot().clay();
    int obsidianPrice = blueprint.geodeRobot().obsidian();
    int clay = state.stock().clay();
    int obsidian = state.stock().obsidian();
    int clayRobots = state.robots().clay();
    int obsidianRobots = state.robots().obsidian();
    int geodes = state.geodes();
    for (int left = state.minutesLeft() - 1; left > 0; left--) {
      if (obsidian >= obsidianPrice) {
        obsidian -= obsidianPrice;
        geodes += left;
      }
      obsidian += obsidianRobots;
      if (clay >= clayPrice) {
        clay -= clayPrice;
        obsidianRobots++;
      }
      clay += clayRobots++;
    }
    return geodes;
  }
}
