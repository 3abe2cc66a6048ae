package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 15: Beverage Bandits.
 *
 * <p>Techniques: simulation, breadth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>A move is two choices, each with its own tie to break. Which comes first?</i>
 *
 * <p>First choose the square to head for, and only then the step. A breadth-first search from the
 * unit, over open squares, finds the nearest squares beside an enemy; take the first of them in
 * reading order. A second search, from that square, tells which of the unit's open neighbours are
 * nearest to it; again take the first in reading order.
 *
 * <pre>
 * ########
 * #1E123G#    Both squares marked 3 are in range. The upper one
 * #2######    comes first in reading order, so the elf steps
 * #3######    right, although a step left would come before
 * #G######    a step right.
 * ########
 * </pre>
 *
 * <p>The rest is care. Fix the order of the turns at the start of each round. A unit that dies
 * frees its square at once, and loses its turn. A unit that has an enemy beside it does not move,
 * and one that has just moved may still attack. It hits the neighbouring enemy with the fewest hit
 * points, with ties in reading order. The combat ends only when a living unit starts its turn and
 * finds no enemy left, and that round does not count. So a round does count if its last turn deals
 * the last blow.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If some attack power is enough, is every higher one?</i>
 *
 * <p>Not always: a goblin that dies sooner changes who stands where, and that can cost an elf. So a
 * binary search may miss the lowest. Try the powers in order from 4, each on a fresh map, and give
 * up a combat as soon as an elf dies. The goblins keep their old power.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Combat} has the rules, and {@link Day15Plain} moves with the two searches. This engine
 * needs only one, in which each square remembers the first step of the path that reached it. The
 * first steps enter the queue in reading order and keep that order, so the step remembered is the
 * one that the rules choose. With squares as numbers, and arrays for the search, it is some ten
 * times as fast.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  /** Square 0 is in the map's frame, so no step leads there. */
  private static final int NOT_REACHED = 0;

  /** Later in reading order than any square. */
  private static final int NO_GOAL = Integer.MAX_VALUE;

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

  /** Searches outwards, one ring of equally distant squares at a time, until one is in range. */
  private static int step(Combat combat, Combat.Unit unit) {
    int[] firstStep = new int[combat.squares.length];
    int[] queue = new int[combat.squares.length];
    int head = 0;
    int tail = 0;
    queue[tail++] = unit.square;
    while (head < tail) {
      int goal = NO_GOAL;
      for (int endOfRing = tail; head < endOfRing; head++) {
        int square = queue[head];
        for (int step : combat.steps) {
          int next = square + step;
          if (combat.squares[next] == Combat.OPEN && firstStep[next] == NOT_REACHED) {
            firstStep[next] = square == unit.square ? next : firstStep[square];
            queue[tail++] = next;
            if (combat.isInRange(unit, next)) {
              goal = Math.min(goal, next);
            }
          }
        }
      }
      if (goal != NO_GOAL) {
        return firstStep[goal];
      }
    }
    return unit.square;
  }
}
