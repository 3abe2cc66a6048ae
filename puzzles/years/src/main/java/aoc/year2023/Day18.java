package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Day 18: Lavaduct Lagoon.
 *
 * <p>The shoelace formula gives the area within the trench's centre line. The outer half of the
 * trench adds half its length, and the corners one more in all.
 *
 * <p>That holds for a loop that never runs into itself, which is checked.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final int LONGEST = 0xfffff;
  private static final int MOST_STEPS = 20_000;

  private record Step(Direction way, int meters) {}

  private record Trench(long left, long right, long top, long bottom) {
    boolean meets(Trench other) {
      return left <= other.right
          && other.left <= right
          && top <= other.bottom
          && other.top <= bottom;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("R 4 (#000100)\nD 2 (#0000a1)\nL 4 (#000102)\nU 2 (#0000a3)\n")
            .part1(5 * 3)
            .part2(17 * 11));
  }

  @Override
  public Object part1(Input input) {
    return volume(
        input,
        fields -> new Step(Direction.of(fields.get(0).charAt(0)), fields.get(1).toInt(1, LONGEST)));
  }

  @Override
  public Object part2(Input input) {
    return volume(input, fields -> decode(fields.get(2)));
  }

  private static Step decode(Line colour) {
    int way = colour.slice(5).only("0123").charAt(0) - '0';
    return new Step(
        Direction.of("RDLU".charAt(way)), Integer.parseInt(colour.slice(0, 5).text(), 16));
  }

  private static long volume(Input input, Function<List<Line>, Step> reading) {
    List<Step> steps =
        input.trimmed().lines().stream()
            .map(Day18::fields)
            .map(reading)
            .filter(step -> step.meters() > 0)
            .toList();
    List<Trench> trenches = new ArrayList<>();
    long x = 0;
    long y = 0;
    long area = 0;
    long length = 0;
    for (Step step : steps) {
      // A trench leaves out the cube that it starts from, so those of a simple loop never meet.
      long firstX = x + step.way().dx();
      long firstY = y + step.way().dy();
      x += (long) step.way().dx() * step.meters();
      y += (long) step.way().dy() * step.meters();
      trenches.add(
          new Trench(
              Math.min(firstX, x), Math.max(firstX, x), Math.min(firstY, y), Math.max(firstY, y)));
      area = Math.addExact(area, x * step.way().dy() * step.meters());
      length += step.meters();
    }
    if (x != 0 || y != 0) {
      throw new BadInputException("the trench does not end where it began");
    }
    requireSimple(trenches);
    return Math.abs(area) + length / 2 + 1;
  }

  private static void requireSimple(List<Trench> trenches) {
    if (trenches.size() > MOST_STEPS) {
      throw new DeclinedException("it takes at most " + MOST_STEPS + " steps");
    }
    trenches.sort(Comparator.comparingLong(Trench::left));
    for (int i = 0; i < trenches.size(); i++) {
      for (int j = i + 1;
          j < trenches.size() && trenches.get(j).left() <= trenches.get(i).right();
          j++) {
        if (trenches.get(i).meets(trenches.get(j))) {
          throw new DeclinedException("it needs a trench that never runs into itself");
        }
      }
    }
  }

  private static List<Line> fields(Line line) {
    List<Line> fields = line.fields("{} {} (#{})");
    if (fields.get(0).only("UDLR").length() != 1
        || fields.get(2).only("0123456789abcdef").length() != 6) {
      throw line.expected("a step such as \"R 4 (#00a1b0)\"");
    }
    return fields;
  }
}
