package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Day 15: Beacon Exclusion Zone.
 *
 * <p>On one row, each sensor covers an interval. For the whole area, turn the map by 45 degrees:
 * with u = x + y and v = x - y, a sensor's diamond is a square. The squares' edges cut u into
 * strips, and within a strip the same intervals of v are covered throughout. So the gaps are a few
 * rectangles, and every free position is found, even one in a corner of the area.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  static final Parameter ROW = Parameter.of("row", 2_000_000, "the row that part 1 looks at");
  static final Parameter LIMIT =
      Parameter.of("limit", 4_000_000, "the distress beacon's largest coordinate");
  private static final long TUNING = 4_000_000;
  private static final int FARTHEST = 500_000_000;

  private record Sensor(Point at, Point beacon) {
    Interval onRow(int y) {
      return around(at.x(), at.distance(beacon) - Math.abs((long) y - at.y()));
    }

    Interval us() {
      return around((long) at.x() + at.y(), at.distance(beacon));
    }

    Interval vs() {
      return around((long) at.x() - at.y(), at.distance(beacon));
    }

    private static Interval around(long centre, long reach) {
      return new Interval(centre - reach, centre + reach);
    }
  }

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
    long covered =
        Interval.merged(sensors.stream().map(sensor -> sensor.onRow(row)).toList()).stream()
            .mapToLong(Interval::size)
            .sum();
    return covered
        - sensors.stream()
            .map(Sensor::beacon)
            .filter(beacon -> beacon.y() == row)
            .distinct()
            .count();
  }

  @Override
  public Object part2(Input input) {
    List<Sensor> sensors = parse(input);
    long limit = input.getInt(LIMIT, 0, FARTHEST);
    long[] cuts =
        LongStream.concat(
                LongStream.of(0, 2 * limit + 1),
                sensors.stream()
                    .map(Sensor::us)
                    .flatMapToLong(us -> LongStream.of(us.first(), us.last() + 1)))
            .sorted()
            .distinct()
            .toArray();
    List<Long> frequencies = new ArrayList<>();
    for (int i = 1; i < cuts.length; i++) {
      Interval strip = new Interval(cuts[i - 1], cuts[i] - 1);
      long firstFree = -limit;
      for (Interval covered :
          Interval.merged(
              sensors.stream()
                  .filter(sensor -> sensor.us().overlaps(strip))
                  .map(Sensor::vs)
                  .toList())) {
        collect(strip, new Interval(firstFree, covered.first() - 1), limit, frequencies);
        firstFree = covered.last() + 1;
      }
      collect(strip, new Interval(firstFree, limit), limit, frequencies);
    }
    if (frequencies.size() != 1) {
      throw new BadInputException(
          (frequencies.isEmpty() ? "no" : "more than one")
              + " position is possible for the distress beacon");
    }
    return frequencies.get(0);
  }

  /**
   * Adds a gap's positions inside the area, up to two in all. The bounds on x are those that leave
   * room for a y.
   */
  private static void collect(Interval us, Interval vs, long limit, List<Long> frequencies) {
    if (vs.isEmpty()) {
      return;
    }
    Interval area = new Interval(0, limit);
    Interval xs =
        new Interval(
                Math.floorDiv(us.first() + vs.first() + 1, 2),
                Math.floorDiv(us.last() + vs.last(), 2))
            .intersection(new Interval(us.first() - limit, us.last()))
            .intersection(new Interval(vs.first(), vs.last() + limit))
            .intersection(area);
    for (long x = xs.first(); x <= xs.last() && frequencies.size() < 2; x++) {
      Interval ys =
          new Interval(us.first() - x, us.last() - x)
              .intersection(new Interval(x - vs.last(), x - vs.first()))
              .intersection(area);
      for (long y = ys.first(); y <= ys.last() && frequencies.size() < 2; y++) {
        frequencies.add(x * TUNING + y);
      }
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
