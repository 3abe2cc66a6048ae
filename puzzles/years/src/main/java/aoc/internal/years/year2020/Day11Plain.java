package aoc.internal.years.year2020;

import aoc.api.Answer;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.BitSet;

/**
 * Day 11, round by round: the oracle for {@link Day11}.
 *
 * <p>From an empty room the seats either settle or blink, so it is enough to look two rounds back.
 */
@AutoService(Solver.class)
public final class Day11Plain implements PlainSolver {
  private static final int[][] STEPS = {
    {-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}
  };

  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 11);
  }

  @Override
  public Answer part1(Input input) {
    return settle(input.trimmed().grid(".L"), false, 4);
  }

  @Override
  public Answer part2(Input input) {
    return settle(input.trimmed().grid(".L"), true, 5);
  }

  private static Answer settle(Grid room, boolean acrossFloor, int tolerance) {
    BitSet before = new BitSet();
    BitSet taken = new BitSet();
    while (true) {
      BitSet next = new BitSet();
      for (int y = 0; y < room.height(); y++) {
        for (int x = 0; x < room.width(); x++) {
          int seat = y * room.width() + x;
          next.set(
              seat,
              room.at(x, y) == 'L'
                  && takenInSight(room, taken, x, y, acrossFloor)
                      < (taken.get(seat) ? tolerance : 1));
        }
      }
      if (next.equals(taken)) {
        return Answer.of(taken.cardinality());
      }
      if (next.equals(before)) {
        throw Day11.neverSettles();
      }
      before = taken;
      taken = next;
    }
  }

  private static int takenInSight(
      Grid room, BitSet taken, int fromX, int fromY, boolean acrossFloor) {
    int count = 0;
    for (int[] step : STEPS) {
      int x = fromX;
      int y = fromY;
      do {
        x += step[0];
        y += step[1];
      } while (acrossFloor && room.contains(x, y) && room.at(x, y) == '.');
      if (room.contains(x, y) && taken.get(y * room.width() + x)) {
        count++;
      }
    }
    return count;
  }
}
