package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 19: Not Enough Minerals.
 *
 * <p>Choose which robot to build next, and skip to the minute when it is ready. Two things keep
 * that search small. The factory builds one robot a minute, so it is useless to collect more of a
 * mineral per minute than any robot costs. And a branch is dropped if it could not beat the best
 * result even with free ore and a factory for each kind of robot.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  static final Parameter MINUTES =
      Parameter.of("minutes", 24, "the time to open geodes").inPart2(32);
  static final int MOST_MINUTES = 60;

  private record Minerals(int ore, int clay, int obsidian) {
    Minerals plus(Minerals other, int times) {
      return new Minerals(
          ore + times * other.ore, clay + times * other.clay, obsidian + times * other.obsidian);
    }
  }

  private static final Minerals NOTHING = new Minerals(0, 0, 0);
  private static final Minerals ORE = new Minerals(1, 0, 0);
  private static final Minerals CLAY = new Minerals(0, 1, 0);
  private static final Minerals OBSIDIAN = new Minerals(0, 0, 1);

  /** A geode robot's whole harvest is added to {@code geodes} when it is built. */
  private record State(int minutesLeft, Minerals stock, Minerals robots, int geodes) {
    /** Waits for the price, and builds. No minutes are left if that takes too long. */
    State build(Minerals price, Minerals robot) {
      int minutes =
          1
              + Math.max(
                  waitFor(price.ore - stock.ore, robots.ore),
                  Math.max(
                      waitFor(price.clay - stock.clay, robots.clay),
                      waitFor(price.obsidian - stock.obsidian, robots.obsidian)));
      int left = Math.max(0, minutesLeft - minutes);
      return new State(
          left,
          stock.plus(robots, minutes).plus(price, -1),
          robots.plus(robot, 1),
          geodes + (robot.equals(NOTHING) ? left : 0));
    }

    private static int waitFor(int missing, int robots) {
      return missing <= 0 ? 0 : robots == 0 ? MOST_MINUTES : (missing + robots - 1) / robots;
    }
  }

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
    return search(
        blueprint,
        new State(input.getInt(MINUTES, 0, MOST_MINUTES), NOTHING, ORE, 0),
        0,
        new Budget(10_000_000, "blueprint " + blueprint.id() + " allows too many plans"));
  }

  private static int search(Blueprint costs, State state, int bestSoFar, Budget budget) {
    budget.spend(1);
    int best = Math.max(bestSoFar, state.geodes());
    if (geodesAtMost(costs, state) <= best) {
      return best;
    }
    best =
        search(
            costs,
            state.build(
                new Minerals(costs.geodeRobotOre(), 0, costs.geodeRobotObsidian()), NOTHING),
            best,
            budget);
    if (state.robots().obsidian() < costs.geodeRobotObsidian()) {
      best =
          search(
              costs,
              state.build(
                  new Minerals(costs.obsidianRobotOre(), costs.obsidianRobotClay(), 0), OBSIDIAN),
              best,
              budget);
    }
    if (state.robots().ore() < costs.mostOre()) {
      best = search(costs, state.build(new Minerals(costs.oreRobotOre(), 0, 0), ORE), best, budget);
    }
    if (state.robots().clay() < costs.obsidianRobotClay()) {
      best =
          search(costs, state.build(new Minerals(costs.clayRobotOre(), 0, 0), CLAY), best, budget);
    }
    return best;
  }

  /** With free ore and a factory for each kind, it is best to build whatever can be built. */
  private static int geodesAtMost(Blueprint costs, State state) {
    int clay = state.stock().clay();
    int obsidian = state.stock().obsidian();
    int clayRobots = state.robots().clay();
    int obsidianRobots = state.robots().obsidian();
    int geodes = state.geodes();
    for (int left = state.minutesLeft() - 1; left > 0; left--) {
      if (obsidian >= costs.geodeRobotObsidian()) {
        obsidian -= costs.geodeRobotObsidian();
        geodes += left;
      }
      obsidian += obsidianRobots;
      if (clay >= costs.obsidianRobotClay()) {
        clay -= costs.obsidianRobotClay();
        obsidianRobots++;
      }
      clay += clayRobots++;
    }
    return geodes;
  }
}
