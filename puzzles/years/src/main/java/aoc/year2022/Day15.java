package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.toolkit.Numbers;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Day 15: Beacon Exclusion Zone.
 *
 * <p>Techniques: intervals, geometry, coordinate compression.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What shape does one sensor cut out of one row?</i>
 *
 * <p>An interval, so no grid is needed. Call a sensor's distance to its beacon its reach. On a row
 * that is d away, it covers reach - d positions to either side of its own x, and nothing if that is
 * negative. Sort the intervals by their starts, and merge those that overlap:
 *
 * <pre>{@code
 *                             x = 0 1 2 3 4 5 6 7 8
 * sensor 2,0   reach 3, d = 1     # # # # B             0 to 4
 * sensor 6,3   reach 4, d = 2             B # # # #     4 to 8
 * row 1                           # # # # B # # # #     9, less 1 beacon: 8
 * }</pre>
 *
 * <p>Add up the merged lengths, with both ends counted, and subtract the known beacons on the row.
 * Several sensors may name the same beacon, which counts once. The row has no edges, so x may be
 * negative.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If only one position is free, what must be true of its neighbours?</i>
 *
 * <p>They are covered, so it lies just outside the diamonds of several sensors. A diamond's sides
 * are diagonal, and become simple in the coordinates u = x + y and v = x - y. The four lines just
 * outside it are the sensor's own u, and its own v, plus or minus reach + 1.
 *
 * <pre>{@code
 * x = 0 1 2 3 4
 *     . # . # .      A at 1,1 with reach 1: u = 0, u = 4, v = -2, v = 2
 *     # A # B #      B at 3,1 with reach 1: u = 2, u = 6, v = 0, v = 4
 *     . # ? # .
 *     # C # D #      u = 4 and v = 0 cross at x = (u + v) / 2 = 2
 *     . # . # .                               y = (u - v) / 2 = 2
 * }</pre>
 *
 * <p>In real inputs the beacon lies where a u line crosses a v line. Try every such pair, a few
 * thousand in all, and skip those where u + v is odd. Keep the crossing that is inside the area and
 * out of every sensor's reach. The frequency needs 64 bits.
 *
 * <p>A slower way takes a second or so, and assumes nothing: merge the intervals of each row of the
 * area, as in part 1, until a row has a gap. Intervals that only touch, such as 0 to 4 and 5 to 8,
 * leave none.
 *
 * <h2>The code</h2>
 *
 * <p>It finds every free position, even one in a corner of the area, where no lines need cross. In
 * u and v a diamond is a square. The squares' sides cut u into strips, and all across a strip the
 * same intervals of v are covered. So a strip is treated like one row of part 1, and what it leaves
 * free is a few rectangles.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  static final Parameter ROW = Parameter.of("row", 2_000_000, "the row that part 1 looks at");
  static final Parameter LIMIT =
      Parameter.of("limit", 4_000_000, "the distress beacon's largest coordinate");
  private static final long TUNING = 4_000_000;
  private static final int FARTHEST = 500_000_000;

  @Override
  public List<Example> examples() {
    // Row 1 is covered from -2 to 2, and from 9 to 11, where a beacon is. Only 2,2 is free.
    return List.of(
        Example.of(
                "Sensor at x=0, y=0: closest beacon is at x=-3, y=0\nSensor at x=10, y=1: closest beacon is at x=11, y=1\n")
            .with(ROW, 1)
            .with(LIMIT, 2)
            .part1(5 + 2)
            .part2(8_000_002));
  }

  @Override
  public Object part1(Input input) {
    List<Sensor> sensors = parse(input);
    int row = input.getInt(ROW);
    List<Interval> covered =
        Interval.merged(sensors.stream().map(sensor -> sensor.onRow(row)).toList());
    long beacons =
        sensors.stream().map(Sensor::beacon).filter(at -> at.y() == row).distinct().count();
    return covered.stream().mapToLong(Interval::size).sum() - beacons;
  }

  @Override
  public Object part2(Input input) {
    List<Sensor> sensors = parse(input);
    int limit = input.getInt(LIMIT, 0, FARTHEST);
    List<Point> free = new ArrayList<>();
    for (Gap gap : gaps(sensors, limit)) {
      free.addAll(gap.firstTwoPositions(limit));
    }
    if (free.size() != 1) {
      throw new BadInputException(
          (free.isEmpty() ? "no" : "more than one")
              + " position is possible for the distress beacon");
    }
    return free.get(0).x() * TUNING + free.get(0).y();
  }

  private record Sensor(Point at, Point beacon) {
    int reach() {
      return at.distance(beacon);
    }

    /** Empty if the row is out of reach. */
    Interval onRow(int y) {
      return around(at.x(), reach() - Math.abs((long) y - at.y()));
    }

    Interval us() {
      return around((long) at.x() + at.y(), reach());
    }

    Interval vs() {
      return around((long) at.x() - at.y(), reach());
    }

    private static Interval around(long centre, long reach) {
      return new Interval(centre - reach, centre + reach);
    }
  }

  /** All that no sensor covers, among the values of u and v that occur in the area. */
  private static List<Gap> gaps(List<Sensor> sensors, long limit) {
    List<Gap> gaps = new ArrayList<>();
    for (Interval strip : strips(sensors, limit)) {
      List<Interval> covered =
          sensors.stream().filter(sensor -> sensor.us().overlaps(strip)).map(Sensor::vs).toList();
      new Interval(-limit, limit).without(covered).forEach(vs -> gaps.add(new Gap(strip, vs)));
    }
    return gaps;
  }

  /** Cuts u wherever a sensor's square begins or ends. */
  private static List<Interval> strips(List<Sensor> sensors, long limit) {
    LongStream sides =
        sensors.stream()
            .map(Sensor::us)
            .flatMapToLong(us -> LongStream.of(us.first(), us.last() + 1));
    long[] cuts =
        LongStream.concat(LongStream.of(0, 2 * limit + 1), sides).sorted().distinct().toArray();
    return IntStream.range(1, cuts.length)
        .mapToObj(i -> new Interval(cuts[i - 1], cuts[i] - 1))
        .toList();
  }

  /** A rectangle in u and v. On the map it stands on a corner, and may stick out of the area. */
  private record Gap(Interval us, Interval vs) {
    /** A gap can be huge, and two positions are enough to show that the beacon is in doubt. */
    List<Point> firstTwoPositions(int limit) {
      List<Point> positions = new ArrayList<>();
      Interval area = new Interval(0, limit);
      Interval xs = columns(limit).intersection(area);
      for (long x = xs.first(); x <= xs.last() && positions.size() < 2; x++) {
        Interval ys = rowsAt(x).intersection(area);
        for (long y = ys.first(); y <= ys.last() && positions.size() < 2; y++) {
          positions.add(new Point((int) x, (int) y));
        }
      }
      return positions;
    }

    /** The x that are (u + v) / 2, and are both u - y and v + y for a y from 0 to the limit. */
    private Interval columns(int limit) {
      return new Interval(
              Numbers.ceilDiv(us.first() + vs.first(), 2), Math.floorDiv(us.last() + vs.last(), 2))
          .intersection(new Interval(us.first() - limit, us.last()))
          .intersection(new Interval(vs.first(), vs.last() + limit));
    }

    /** The y that are both u - x and x - v. */
    private Interval rowsAt(long x) {
      return new Interval(us.first() - x, us.last() - x)
          .intersection(new Interval(x - vs.last(), x - vs.first()));
    }
  }

  private static List<Sensor> parse(Input input) {
    return input.trimmed().lines().stream()
        .map(
            line ->
                line.ints(
                    "Sensor at x={}, y={}: closest beacon is at x={}, y={}", -FARTHEST, FARTHEST))
        .map(at -> new Sensor(new Point(at[0], at[1]), new Point(at[2], at[3])))
        .toList();
  }
}
