package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 24: Blizzard Basin.
 *
 * <p>Keep every position where the expedition could be, with a long for each column. Each minute
 * that set spreads by a step, and loses what the blizzards cover. Those need no simulation: the
 * ones that blow sideways are another column's from the start, and the others are rotated.
 *
 * <p>Waiting at a gate is safe. So arriving early never hurts, and the set can only grow from one
 * period of the blizzards to the next; if it does not, there is no way. A valley too tall for a
 * long goes to the plain engine.
 */
@AutoService(Day.class)
public final class Day24 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("#.###\n#.<.#\n###.#\n").part1(7).part2(19));
  }

  @Override
  public Object part1(Input input) {
    return minutes(Valley.parse(input), 1);
  }

  @Override
  public Object part2(Input input) {
    return minutes(Valley.parse(input), 3);
  }

  private static int minutes(Valley valley, int trips) {
    if (valley.ground().height() >= Long.SIZE) {
      return Day24Plain.minutes(valley, trips);
    }
    Blizzards blizzards = new Blizzards(valley.ground());
    List<Point> gates =
        List.of(valley.entrance().step(Direction.DOWN), valley.exit().step(Direction.UP));
    int minute = 0;
    for (int trip = 0; trip < trips; trip++) {
      minute =
          cross(blizzards, gates.get(trip % 2), gates.get(1 - trip % 2), minute, valley.period());
    }
    return minute;
  }

  /** The minute of leaving the valley, given the positions just inside the two gates. */
  private static int cross(
      Blizzards blizzards, Point first, Point last, int departure, long period) {
    long[] reached = new long[blizzards.width];
    long[] periodAgo = reached.clone();
    Budget budget = new Budget(200_000_000, "the way through the blizzards is too long");
    for (int minute = departure + 1; ; minute++) {
      if ((reached[last.x()] & (1L << last.y())) != 0) {
        return minute;
      }
      budget.spend(reached.length);
      spread(reached);
      reached[first.x()] |= 1L << first.y();
      blizzards.sweep(reached, minute);
      if ((minute - departure) % period == 0) {
        if (Arrays.equals(reached, periodAgo)) {
          throw Valley.noWay();
        }
        periodAgo = reached.clone();
      }
    }
  }

  private static void spread(long[] columns) {
    long previous = 0;
    for (int x = 0; x < columns.length; x++) {
      long column = columns[x];
      columns[x] |=
          (column << 1) | (column >>> 1) | previous | (x + 1 < columns.length ? columns[x + 1] : 0);
      previous = column;
    }
  }

  private static final class Blizzards {
    private final int width;
    private final int height;
    private final long[] up;
    private final long[] down;
    private final long[] left;
    private final long[] right;

    Blizzards(CharGrid ground) {
      width = ground.width();
      height = ground.height();
      up = columns(ground, '^');
      down = columns(ground, 'v');
      left = columns(ground, '<');
      right = columns(ground, '>');
    }

    /** Removes the positions that are in a blizzard at a minute, or in the bottom wall. */
    void sweep(long[] columns, int minute) {
      int across = minute % width;
      int along = minute % height;
      for (int x = 0; x < width; x++) {
        long sideways =
            left[x + across - (x + across < width ? 0 : width)]
                | right[x - across + (x < across ? width : 0)];
        columns[x] &=
            ~(sideways | rotatedDown(down[x], along) | rotatedDown(up[x], height - along))
                & ((1L << height) - 1);
      }
    }

    private long rotatedDown(long column, int rows) {
      return (column << rows) | (column >>> (height - rows));
    }

    private static long[] columns(CharGrid ground, char arrow) {
      long[] columns = new long[ground.width()];
      ground.findAll(arrow).forEach(at -> columns[at.x()] |= 1L << at.y());
      return columns;
    }
  }
}
