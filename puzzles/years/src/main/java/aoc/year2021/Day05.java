package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Day 5: Hydrothermal Venture.
 *
 * <p>Techniques: grids, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Are the lines short enough to visit every point on them?</i>
 *
 * <p>They are, so count the visits to each point, and then the points with two or more. A line
 * includes both its ends, and may be given from either one.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is one step along a line, whichever way it runs?</i>
 *
 * <p>It is the sign of the difference on each axis: -1, 0 or 1. Add that step from one end until
 * you reach the other. Sorting the x and the y values separately would turn a rising diagonal into
 * a falling one.
 *
 * <h2>The code</h2>
 *
 * <p>Each point has just two bits: covered once, and covered again.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final int LARGEST_COORDINATE = 9999;

  private record Vents(Point from, Point to) {
    boolean isDiagonal() {
      return from.x() != to.x() && from.y() != to.y();
    }
  }

  @Override
  public List<Example> examples() {
    // The straight lines cross at 2,1. The diagonal meets them at 1,1 and 2,2.
    return List.of(Example.of("0,1 -> 4,1\n2,3 -> 2,0\n3,3 -> 0,0\n").part1(1).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return overlaps(parse(input).stream().filter(vents -> !vents.isDiagonal()).toList());
  }

  @Override
  public Object part2(Input input) {
    return overlaps(parse(input));
  }

  private static int overlaps(List<Vents> lines) {
    int width =
        1
            + lines.stream()
                .mapToInt(vents -> Math.max(vents.from().x(), vents.to().x()))
                .max()
                .orElse(0);
    int height =
        1
            + lines.stream()
                .mapToInt(vents -> Math.max(vents.from().y(), vents.to().y()))
                .max()
                .orElse(0);
    long[] once = new long[width * height / Long.SIZE + 1];
    long[] again = new long[once.length];
    for (Vents vents : lines) {
      Point span = vents.to().minus(vents.from());
      int step = Integer.signum(span.y()) * width + Integer.signum(span.x());
      int point = vents.from().y() * width + vents.from().x();
      for (int left = Math.max(Math.abs(span.x()), Math.abs(span.y()));
          left >= 0;
          left--, point += step) {
        again[point / Long.SIZE] |= once[point / Long.SIZE] & (1L << point);
        once[point / Long.SIZE] |= 1L << point;
      }
    }
    return BitSet.valueOf(again).cardinality();
  }

  private static List<Vents> parse(Input input) {
    List<Vents> lines = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      int[] ends = line.ints("{},{} -> {},{}", 0, LARGEST_COORDINATE);
      Vents vents = new Vents(new Point(ends[0], ends[1]), new Point(ends[2], ends[3]));
      if (vents.isDiagonal() && Math.abs(ends[0] - ends[2]) != Math.abs(ends[1] - ends[3])) {
        throw line.expected("a line that is horizontal, vertical or at 45 degrees");
      }
      lines.add(vents);
    }
    return lines;
  }
}
