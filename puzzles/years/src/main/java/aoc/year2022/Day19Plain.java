package aoc.year2022;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 19 minute by minute, with every choice and no estimate. It only forgets what could never be
 * spent, so it takes only cheap robots or little time.
 */
@AutoService(Day.class)
public final class Day19Plain extends Day {
  private static final Parameter MINUTES = Day19.MINUTES;
  private static final int SHORT_TIME = 18;
  private static final int CHEAP = 3;

  /** A mineral's stock, and the robots that collect it. */
  private record Supply(int stock, int robots) {
    /**
     * A minute later. At most {@code dearest} can be spent in each of the minutes left, and the
     * excess is dropped.
     */
    Supply after(int spent, int built, int dearest, int left) {
      int working = Math.min(dearest, robots + built);
      return new Supply(
          Math.min(stock - spent + robots, dearest + (dearest - working) * left), working);
    }
  }

  private record State(Supply ore, Supply clay, Supply obsidian) {}

  /** What one minute's choice costs, and how many robots of each kind it builds. */
  private record Choice(
      int ore,
      int clay,
      int obsidian,
      int oreRobots,
      int clayRobots,
      int obsidianRobots,
      int geodeRobots) {}

  @Override
  public Object part1(Input input) {
    return Blueprint.qualityLevels(input, blueprint -> mostGeodes(blueprint, input));
  }

  @Override
  public Object part2(Input input) {
    return Blueprint.productOfFirstThree(input, blueprint -> mostGeodes(blueprint, input));
  }

  private static int mostGeodes(Blueprint costs, Input input) {
    int minutes = input.getInt(MINUTES, 0, Day19.MOST_MINUTES);
    int mostOre = Math.max(costs.mostOre(), costs.oreRobotOre());
    if (minutes > SHORT_TIME
        && Math.max(mostOre, Math.max(costs.obsidianRobotClay(), costs.geodeRobotObsidian()))
            > CHEAP) {
      throw new DeclinedException(
          "it takes at most " + SHORT_TIME + " minutes, or prices up to " + CHEAP);
    }
    List<Choice> choices =
        List.of(
            new Choice(0, 0, 0, 0, 0, 0, 0),
            new Choice(costs.oreRobotOre(), 0, 0, 1, 0, 0, 0),
            new Choice(costs.clayRobotOre(), 0, 0, 0, 1, 0, 0),
            new Choice(costs.obsidianRobotOre(), costs.obsidianRobotClay(), 0, 0, 0, 1, 0),
            new Choice(costs.geodeRobotOre(), 0, costs.geodeRobotObsidian(), 0, 0, 0, 1));
    Map<State, Integer> states =
        Map.of(new State(new Supply(0, 1), new Supply(0, 0), new Supply(0, 0)), 0);
    for (int minute = 1; minute <= minutes; minute++) {
      int left = minutes - minute;
      Map<State, Integer> next = new HashMap<>();
      states.forEach(
          (state, geodes) -> {
            for (Choice choice : choices) {
              if (choice.ore() <= state.ore().stock()
                  && choice.clay() <= state.clay().stock()
                  && choice.obsidian() <= state.obsidian().stock()) {
                State after =
                    new State(
                        state.ore().after(choice.ore(), choice.oreRobots(), mostOre, left),
                        state
                            .clay()
                            .after(
                                choice.clay(),
                                choice.clayRobots(),
                                costs.obsidianRobotClay(),
                                left),
                        state
                            .obsidian()
                            .after(
                                choice.obsidian(),
                                choice.obsidianRobots(),
                                costs.geodeRobotObsidian(),
                                left));
                next.merge(after, geodes + choice.geodeRobots() * left, Math::max);
              }
            }
          });
      states = next;
    }
    return Collections.max(states.values());
  }
}
