package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 15: Beverage Bandits.
 *
 * <p>{@link Combat} has the rules. A unit's move takes one breadth-first search, in which each
 * square remembers the first step of the path that reached it. The first steps enter the queue in
 * reading order and keep that order, so the step remembered is the one that the rules choose.
 */
@AutoService(Day.class)
public final class Day15 extends Day {

  @Override
  public List<Example> examples() {
    // The elf strikes first. It needs 67 blows at power 3, and has taken 66 by then, so 2 hit
    // points are left. At power 4 it needs 50, and has taken 49.
    // The last round counts, as no living unit has a turn after the final blow.
    return List.of(Example.of("####\n#EG#\n####\n").part1(67 * 2).part2(50 * 53));
  }

  @Override
  public Object part1(Input input) {
    return Combat.outcome(input, Day15::step);
  }

  @Override
  public Object part2(Input input) {
    return Combat.outcomeWithoutLosses(input, Day15::step);
  }

  private static int step(Combat combat, Combat.Unit unit) {
    // Square 0 is a wall, so it can stand for "not reached".
    char[] firstStep = new char[combat.squares.length];
    char[] queue = new char[combat.squares.length];
    queue[0] = (char) unit.square;
    for (int head = 0, tail = 1; head < tail; ) {
      int chosen = Integer.MAX_VALUE;
      for (int endOfRing = tail; head < endOfRing; head++) {
        for (int step : combat.steps) {
          int next = queue[head] + step;
          if (combat.squares[next] == '.' && firstStep[next] == 0) {
            firstStep[next] = head == 0 ? (char) next : firstStep[queue[head]];
            queue[tail++] = (char) next;
            if (combat.isInRange(unit, next)) {
              chosen = Math.min(chosen, next);
            }
          }
        }
      }
      if (chosen != Integer.MAX_VALUE) {
        return firstStep[chosen];
      }
    }
    return unit.square;
  }
}
