package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Interval;
import aoc.toolkit.Outline;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Day 18: Lavaduct Lagoon.
 *
 * <p>Techniques: flood fill, geometry, shoelace formula.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which is easier to find a first cube of: the inside of the trench, or the outside?</i>
 *
 * <p>The outside. Dig the trench into a set of points, and put a box round it with a margin of one.
 * Flood the box from a corner, without crossing the trench. The lagoon is all of the box that the
 * flood did not reach:
 *
 * <pre>{@code
 * R 4      ~~~~~~~
 * D 2      ~#####~
 * L 2      ~#...#~       the box holds 7 * 6 = 42
 * D 1      ~#.###~       the flood reaches 24
 * L 2      ~###~~~       the lagoon is 18
 * U 3      ~~~~~~~
 * }</pre>
 *
 * <p>The digger also goes up and left of its start, so coordinates can be negative. Use a queue for
 * the flood, since a recursion would get too deep.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The lagoon is too large to draw. Can you get a polygon's area from its sides alone?</i>
 *
 * <p>Yes, by the shoelace formula. Follow the steps, and keep only x. A step down adds x times its
 * length, and a step up subtracts that. Without its sign, the sum is the area within a line through
 * the middle of the trench.
 *
 * <p>That leaves out the trench's outer half, which is half its length. A corner that points
 * outwards adds a quarter more, and one that points inwards a quarter less. A loop has four more of
 * the first kind, so they add 1 in all. Pick's theorem gives the same. For the trench above:
 *
 * <pre>{@code
 * D 2 at x = 4      8
 * D 1 at x = 2      2       area 10, length 14
 * U 3 at x = 0     -0       10 + 14 / 2 + 1 = 18
 * }</pre>
 *
 * <p>Use 64 bits, for the products too.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts use the formula, by way of the toolkit's {@link Outline}. It holds only for a loop
 * that never runs into itself, which is checked.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final int LONGEST = 0xfffff;
  private static final int MOST_STEPS = 20_000;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("R 4 (#000100)\nD 2 (#0000a1)\nL 4 (#000102)\nU 2 (#0000a3)\n")
            .part1(5 * 3)
            .part2(17 * 11));
  }

  @Override
  public Object part1(Input input) {
    return volume(parse(input, Day18::asWritten));
  }

  @Override
  public Object part2(Input input) {
    return volume(parse(input, Day18::fromColour));
  }

  private record Step(Direction way, int meters) {}

  private static long volume(List<Step> steps) {
    Outline trench = new Outline();
    steps.forEach(step -> trench.walk(step.way(), step.meters()));
    if (!trench.isClosed()) {
      throw new BadInputException("the trench does not end where it began");
    }
    requireNoCrossing(steps);
    return trench.length() + trench.pointsInside();
  }

  /** The cubes that one step digs, without the one that it starts from. */
  private record Stretch(Interval xs, Interval ys) {}

  private static void requireNoCrossing(List<Step> steps) {
    if (steps.size() > MOST_STEPS) {
      throw new DeclinedException("it takes at most " + MOST_STEPS + " steps");
    }
    List<Stretch> stretches = stretches(steps);
    // From left to right, each need only be held against those that begin before it ends.
    stretches.sort(Comparator.comparingLong(stretch -> stretch.xs().first()));
    for (int i = 0; i < stretches.size(); i++) {
      Stretch one = stretches.get(i);
      for (int j = i + 1;
          j < stretches.size() && stretches.get(j).xs().first() <= one.xs().last();
          j++) {
        if (one.ys().overlaps(stretches.get(j).ys())) {
          throw new DeclinedException("it needs a trench that never runs into itself");
        }
      }
    }
  }

  private static List<Stretch> stretches(List<Step> steps) {
    List<Stretch> stretches = new ArrayList<>();
    long x = 0;
    long y = 0;
    for (Step step : steps) {
      long firstX = x + step.way().dx();
      long firstY = y + step.way().dy();
      x += (long) step.way().dx() * step.meters();
      y += (long) step.way().dy() * step.meters();
      stretches.add(new Stretch(between(firstX, x), between(firstY, y)));
    }
    return stretches;
  }

  private static Interval between(long a, long b) {
    return new Interval(Math.min(a, b), Math.max(a, b));
  }

  private static List<Step> parse(Input input, Function<List<Line>, Step> reading) {
    return input.trimmed().lines().stream()
        .map(Day18::fields)
        .map(reading)
        .filter(step -> step.meters() > 0)
        .toList();
  }

  private static Step asWritten(List<Line> fields) {
    return new Step(Direction.of(fields.get(0).charAt(0)), fields.get(1).toInt(1, LONGEST));
  }

  private static Step fromColour(List<Line> fields) {
    Line colour = fields.get(2);
    int way = colour.slice(5).only("0123").charAt(0) - '0';
    return new Step(
        Direction.of("RDLU".charAt(way)), Integer.parseInt(colour.slice(0, 5).text(), 16));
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
