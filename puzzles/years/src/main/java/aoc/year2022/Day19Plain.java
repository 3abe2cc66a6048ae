package aoc.year2022;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.year2022.Blueprint.Minerals;
import aoc.year2022.Blueprint.Robot;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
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

  private record State(Supply ore, Supply clay, Supply obsidian) {
    boolean canPay(Minerals price) {
      return price.ore() <= ore.stock()
          && price.clay() <= clay.stock()
          && price.obsidian() <= obsidian.stock();
    }

    State after(Choice choice, Minerals dearest, int left) {
      Minerals price = choice.price();
      Minerals built = choice.robots();
      return new State(
          ore.after(price.ore(), built.ore(), dearest.ore(), left),
          clay.after(price.clay(), built.clay(), dearest.clay(), left),
          obsidian.after(price.obsidian(), built.obsidian(), dearest.obsidian(), left));
    }
  }

  /** What one minute's choice costs, and the robots that it builds. */
  private record Choice(Minerals price, Minerals robots, int geodeRobots) {}

  @Override
  public Object part1(Input input) {
    return Blueprint.qualityLevels(input, blueprint -> mostGeodes(blueprint, input));
  }

  @Override
  public Object part2(Input input) {
    return Blueprint.productOfFirstThree(input, blueprint -> mostGeodes(blueprint, input));
  }

  private static int mostGeodes(Blueprint blueprint, Input input) {
    int minutes = input.getInt(MINUTES, 0, Day19.MOST_MINUTES);
    Minerals dearest =
        new Minerals(
            Math.max(blueprint.mostOre(), blueprint.oreRobot().ore()),
            blueprint.obsidianRobot().clay(),
            blueprint.geodeRobot().obsidian());
    if (minutes > SHORT_TIME
        && Math.max(dearest.ore(), Math.max(dearest.clay(), dearest.obsidian())) > CHEAP) {
      throw new DeclinedException(
          "it takes at most " + SHORT_TIME + " minutes, or prices up to " + CHEAP);
    }
    List<Choice> choices = new ArrayList<>(List.of(new Choice(Minerals.NONE, Minerals.NONE, 0)));
    for (Robot robot : Robot.values()) {
      choices.add(
          new Choice(blueprint.price(robot), robot.collects(), robot == Robot.GEODE ? 1 : 0));
    }
    Map<State, Integer> states =
        Map.of(new State(new Supply(0, 1), new Supply(0, 0), new Supply(0, 0)), 0);
    for (int minute = 1; minute <= minutes; minute++) {
      int left = minutes - minute;
      Map<State, Integer> next = new HashMap<>();
      states.forEach(
          (state, geodes) -> {
            for (Choice choice : choices) {
              if (state.canPay(choice.price())) {
                State after = state.after(choice, dearest, left);
                next.merge(after, geodes + choice.geodeRobots() * left, Math::max);
              }
            }
          });
      states = next;
    }
    return Collections.max(states.values());
  }
}
