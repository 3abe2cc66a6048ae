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
 * <p>Techniques: breadth-first search, modular arithmetic, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The blizzards do not care where you go. Need you follow one expedition, or could you follow
 * all possible ones at once?</i>
 *
 * <p>Keep the set of all positions where you could be at this minute. For the next minute, add
 * their neighbours, and remove whatever is then a wall or in a blizzard. Stop when the set holds
 * the exit. This is a breadth-first search in which time is part of the state. Below, E marks the
 * set:
 *
 * <pre>{@code
 * t = 0   t = 1   t = 2   t = 3   t = 4   t = 5   t = 6
 * #E###   #E###   #E###   #E###   #E###   #E###   #E###
 * #.<.#   #<..#   #E.<#   #E<.#   #<E.#   #EE<#   #E<E#
 * #.>.#   #..>#   #>..#   #E>.#   #EE>#   #>EE#   #E>E#
 * ###.#   ###.#   ###.#   ###.#   ###.#   ###.#   ###E#
 * }</pre>
 *
 * <p>No blizzard has to be moved. Leave off the walls, so that the ground is w by h. At minute t,
 * the position x,y is hit if the first map has {@code >} at x - t or {@code <} at x + t in that
 * row, or {@code v} at y - t or {@code ^} at y + t in that column. Take these modulo w and h, and
 * beware of negative remainders.
 *
 * <p>Do not mark positions as visited: waiting and going back can both be needed. The two gates lie
 * outside the ground, and are always safe, so the entrance stays in the set. Only where you end a
 * minute matters, so you may swap places with a blizzard.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Could it ever pay to reach a gate later than you can?</i>
 *
 * <p>No, since you can wait there for as long as you like. So run the same search three times. Each
 * trip starts with a set of one gate, and at the minute when the trip before it ended: the
 * blizzards do not start afresh.
 *
 * <h2>The code</h2>
 *
 * <p>The set has a long for each column, with a bit for each row, so a whole column spreads in a
 * few shifts. That is 30 to 90 times as fast as {@link Day24Plain}, which goes cell by cell, and
 * which takes over if the valley is too tall for a long.
 *
 * <p>The blizzards repeat after a period, and from one period to the next the set can only grow. If
 * it does not, there is no way through.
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
    Point top = valley.entrance().step(Direction.DOWN);
    Point bottom = valley.exit().step(Direction.UP);
    int minute = 0;
    for (int trip = 0; trip < trips; trip++) {
      minute =
          trip % 2 == 0
              ? cross(top, bottom, minute, blizzards, valley.period())
              : cross(bottom, top, minute, blizzards, valley.period());
    }
    return minute;
  }

  /** The minute of leaving the valley, given the positions just inside the two gates. */
  private static int cross(
      Point first, Point last, int departure, Blizzards blizzards, long period) {
    Budget budget = new Budget(200_000_000, "the way through the blizzards is too long");
    long[] reached = new long[blizzards.width];
    long[] periodAgo = reached.clone();
    int minute = departure;
    while ((reached[last.x()] & (1L << last.y())) == 0) {
      budget.spend(reached.length);
      minute++;
      spread(reached);
      // Whoever has waited at the gate may step in now.
      reached[first.x()] |= 1L << first.y();
      blizzards.sweep(reached, minute);
      if ((minute - departure) % period == 0) {
        if (Arrays.equals(reached, periodAgo)) {
          throw Valley.noWay();
        }
        periodAgo = reached.clone();
      }
    }
    return minute + 1;
  }

  /** Adds the four neighbours of every position. */
  private static void spread(long[] columns) {
    long left = 0;
    for (int x = 0; x < columns.length; x++) {
      long here = columns[x];
      long right = x + 1 < columns.length ? columns[x + 1] : 0;
      columns[x] = here | (here << 1) | (here >>> 1) | left | right;
      left = here;
    }
  }

  /** Where the blizzards of each direction start, as columns of bits. */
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
      long ground = (1L << height) - 1;
      int across = minute % width;
      int along = minute % height;
      for (int x = 0; x < width; x++) {
        long sideways = left[wrapped(x + across)] | right[wrapped(x + width - across)];
        long upright = rotatedDown(down[x], along) | rotatedDown(up[x], height - along);
        columns[x] &= ground & ~(sideways | upright);
      }
    }

    /** For an x below twice the width, this spares a division. */
    private int wrapped(int x) {
      return x < width ? x : x - width;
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
