package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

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
 * <p>In any row, a coordinate's area is one stretch around its own column, and each rival can only
 * cut that short, where the two are equally far. So an area is measured a row at a time, up and
 * down from its coordinate until nothing is left. For A at 0,0 and B at 5,2:
 *
 * <pre>{@code
 *        x = 0 1 2 3 4 5     B's extra way to the row    A's stretch ends below
 * row 0      A a a a b b      2                          (5 + 2) / 2
 * row 1      a a a b b b      0                          (5 + 0) / 2
 * row 2      a a b b b B     -2                          (5 - 2) / 2
 * }</pre>
 *
 * <p>The total distance is a sum for the column plus a sum for the row, so those are worked out
 * apart, sorted, and then paired. {@link Day06Plain} looks at every location.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  static final Parameter LIMIT =
      Parameter.of("limit", 10_000, "the total distance that part 2 stays under");
  private static final int INFINITE = -1;

  /** The coordinates, and the edges of the smallest box around them. */
  record Places(int[] xs, int[] ys, int left, int right, int top, int bottom) {
    static Places of(int[] xs, int[] ys) {
      IntSummaryStatistics across = Arrays.stream(xs).summaryStatistics();
      IntSummaryStatistics down = Arrays.stream(ys).summaryStatistics();
      return new Places(xs, ys, across.getMin(), across.getMax(), down.getMin(), down.getMax());
    }

    int count() {
      return xs.length;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("0, 5\n12, 6\n6, 0\n7, 11\n5, 5\n").with(LIMIT, 70).part1(27).part2(334));
  }

  @Override
  public Object part1(Input input) {
    Places places = places(input);
    Budget budget = new Budget(300_000_000, "the coordinates are too many or too far apart");
    int largest = INFINITE;
    for (int place = 0; place < places.count(); place++) {
      largest = Math.max(largest, area(places, place, budget));
    }
    if (largest == INFINITE) {
      throw noFiniteArea();
    }
    return largest;
  }

  @Override
  public Object part2(Input input) {
    Places places = places(input);
    int limit = limit(input);
    int margin = limit / places.count();
    long[] columns = sortedTotals(places.xs(), places.left() - margin, places.right() + margin);
    long[] rows = sortedTotals(places.ys(), places.top() - margin, places.bottom() + margin);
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

  /** The size of a coordinate's area, or {@link #INFINITE}. */
  private static int area(Places places, int place, Budget budget) {
    int area = 0;
    for (int way = -1; way <= 1; way += 2) {
      int width;
      int y = places.ys()[place] + Math.max(0, way);
      do {
        budget.spend(places.count());
        width = width(places, place, y);
        if (width == INFINITE) {
          return INFINITE;
        }
        area += width;
        y += way;
      } while (width > 0);
    }
    return area;
  }

  /** How much of a row is in a coordinate's area; {@link #INFINITE} if that touches the edge. */
  private static int width(Places places, int place, int y) {
    int[] xs = places.xs();
    int[] ys = places.ys();
    int from = places.left();
    int to = places.right();
    for (int rival = 0; rival < xs.length; rival++) {
      int gap = Math.abs(xs[rival] - xs[place]);
      int extra = Math.abs(ys[rival] - y) - Math.abs(ys[place] - y);
      if (rival == place || extra > gap) {
        continue; // It loses even in its own column.
      }
      if (gap + extra <= 0) {
        return 0;
      }
      int reach = (gap + extra - 1) / 2;
      if (xs[rival] > xs[place]) {
        to = Math.min(to, xs[place] + reach);
      } else {
        from = Math.max(from, xs[place] - reach);
      }
    }
    boolean atEdge =
        from == places.left() || to == places.right() || y == places.top() || y == places.bottom();
    return atEdge ? INFINITE : to - from + 1;
  }

  /** Along one axis, the total distance from each position in a range. */
  private static long[] sortedTotals(int[] values, int first, int last) {
    long[] totals = new long[last - first + 1];
    Arrays.setAll(totals, i -> total(values, first + i));
    Arrays.sort(totals);
    return totals;
  }

  static long total(int[] values, int position) {
    long total = 0;
    for (int value : values) {
      total += Math.abs(value - position);
    }
    return total;
  }

  static BadInputException noFiniteArea() {
    return new BadInputException("no area is finite");
  }

  static int limit(Input input) {
    return input.getInt(LIMIT, 0, 1_000_000);
  }

  static Places places(Input input) {
    List<int[]> pairs =
        Require.lines(input).stream().map(line -> line.ints("{}, {}", -5000, 5000)).toList();
    return Places.of(
        pairs.stream().mapToInt(pair -> pair[0]).toArray(),
        pairs.stream().mapToInt(pair -> pair[1]).toArray());
  }
}
