package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 6: Chronal Coordinates.
 *
 * <p>Techniques: grids, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Far from all the coordinates, can a step outwards change which one is closest?</i>
 *
 * <p>Draw the smallest box around the coordinates. Beyond it, a step outwards adds one to every
 * distance, so an area is infinite exactly if it touches the box's edge. Find the closest
 * coordinate for each location in the box, leave out the ties, and take the largest area that stays
 * off the edge.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How far beyond the outermost coordinates can the region reach?</i>
 *
 * <p>Out there, each step adds the number of coordinates to the total distance. So a margin of the
 * limit divided by that number is enough. Add up the distances at every location within it, and
 * count the totals that are strictly below the limit.
 *
 * <h2>The code</h2>
 *
 * <p>The total distance is a sum for the column plus a sum for the row, so those are worked out
 * apart, sorted, and then paired.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  static final Parameter LIMIT =
      Parameter.of("limit", 10_000, "the total distance that part 2 stays under");
  private static final int TIED = -1;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("0, 5\n12, 6\n6, 0\n7, 11\n5, 5\n").with(LIMIT, 70).part1(27).part2(334));
  }

  @Override
  public Object part1(Input input) {
    List<Point> places = places(input);
    int[] xs = places.stream().mapToInt(Point::x).toArray();
    int[] ys = places.stream().mapToInt(Point::y).toArray();
    IntSummaryStatistics across = Arrays.stream(xs).summaryStatistics();
    IntSummaryStatistics down = Arrays.stream(ys).summaryStatistics();
    if ((across.getMax() - across.getMin() + 1L) * (down.getMax() - down.getMin() + 1) * xs.length
        > 300_000_000) {
      throw new DeclinedException("the coordinates are too many or too far apart");
    }
    int[] areas = new int[xs.length];
    BitSet infinite = new BitSet();
    for (int y = down.getMin(); y <= down.getMax(); y++) {
      for (int x = across.getMin(); x <= across.getMax(); x++) {
        int closest = closest(xs, ys, x, y);
        if (closest != TIED) {
          areas[closest]++;
          if (x == across.getMin()
              || x == across.getMax()
              || y == down.getMin()
              || y == down.getMax()) {
            infinite.set(closest);
          }
        }
      }
    }
    return IntStream.range(0, areas.length)
        .filter(i -> !infinite.get(i))
        .map(i -> areas[i])
        .max()
        .orElseThrow(() -> new BadInputException("no area is finite"));
  }

  @Override
  public Object part2(Input input) {
    List<Point> places = places(input);
    int limit = input.getInt(LIMIT, 0, 1_000_000);
    long[] columns = sortedTotals(places.stream().mapToInt(Point::x).toArray(), limit);
    long[] rows = sortedTotals(places.stream().mapToInt(Point::y).toArray(), limit);
    long size = 0;
    int fittingRows = rows.length;
    for (long column : columns) {
      while (fittingRows > 0 && column + rows[fittingRows - 1] >= limit) {
        fittingRows--;
      }
      size += fittingRows;
    }
    return size;
  }

  private static int closest(int[] xs, int[] ys, int x, int y) {
    int closest = TIED;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < xs.length; i++) {
      int distance = Math.abs(xs[i] - x) + Math.abs(ys[i] - y);
      if (distance <= least) {
        closest = distance == least ? TIED : i;
        least = distance;
      }
    }
    return closest;
  }

  /** Along one axis, the total distance from each position that could be under the limit. */
  private static long[] sortedTotals(int[] values, int limit) {
    IntSummaryStatistics range = Arrays.stream(values).summaryStatistics();
    int margin = limit / values.length;
    return IntStream.rangeClosed(range.getMin() - margin, range.getMax() + margin)
        .mapToLong(at -> Arrays.stream(values).mapToLong(value -> Math.abs(value - at)).sum())
        .sorted()
        .toArray();
  }

  private static List<Point> places(Input input) {
    return Require.lines(input).stream()
        .map(line -> line.ints("{}, {}", -5000, 5000))
        .map(pair -> new Point(pair[0], pair[1]))
        .toList();
  }
}
