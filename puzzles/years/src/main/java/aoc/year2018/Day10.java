package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;

/**
 * Day 10: The Stars Align.
 *
 * <p>Techniques: simulation, geometry, binary search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How could a program notice the message without being able to read?</i>
 *
 * <p>The points drift together and then apart, and in the real inputs the message stands when they
 * span the fewest rows. Move them until that height grows, go back one second, and draw only the
 * box around them. Earlier skies are far too large to draw.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What were you counting while the points drew together?</i>
 *
 * <p>The answer is the second at which the points span the fewest rows. If you stop on seeing the
 * height grow, you are already one second past it.
 *
 * <h2>The code</h2>
 *
 * <p>The height first falls and then rises, so a binary search finds its low point. If the points
 * are not then close together, the day declines.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  private static final int LARGEST = 1_000_000;
  private static final int TALLEST_MESSAGE = 20;
  private static final int WIDEST_MESSAGE = 1000;

  private record Light(long x, long y, long dx, long dy) {
    Light after(long seconds) {
      return new Light(x + dx * seconds, y + dy * seconds, dx, dy);
    }
  }

  @Override
  public List<Example> examples() {
    // The points of a letter, each moved back by seven seconds.
    return List.of(
        Example.of(
"""
position=<  7,  14> velocity=<-1, -2>
position=<  0,  -6> velocity=< 0,  1>
position=< -7,   9> velocity=< 1, -1>
position=<  7, -11> velocity=<-1,  2>
position=<  0,   4> velocity=< 0,  0>
position=< -7,  19> velocity=< 1, -2>
position=<  7,  -1> velocity=<-1,  1>
position=<  0,  14> velocity=< 0, -1>
position=< -7,  -6> velocity=< 1,  2>
position=<  7,   9> velocity=<-1,  0>
position=<  1,  23> velocity=< 0, -2>
position=< -5,   2> velocity=< 1,  1>
position=< 10,  16> velocity=<-1, -1>
position=<  4,  -5> velocity=< 0,  2>
position=< -2,   9> velocity=< 1,  0>
""")
            .part1("L")
            .part2(7));
  }

  @Override
  public Object part1(Input input) {
    List<Light> start = lights(input);
    long second = alignment(start);
    LongSummaryStatistics xs = span(start, second, Light::x);
    LongSummaryStatistics ys = span(start, second, Light::y);
    CharGrid sky = new CharGrid((int) size(xs), (int) size(ys), '.');
    start.stream()
        .map(light -> light.after(second))
        .forEach(
            light ->
                sky.set((int) (light.x() - xs.getMin()), (int) (light.y() - ys.getMin()), '#'));
    return sky;
  }

  @Override
  public Object part2(Input input) {
    return alignment(lights(input));
  }

  private static long alignment(List<Light> lights) {
    LongUnaryOperator height = second -> size(span(lights, second, Light::y));
    long low = 0;
    for (long high = 4L * LARGEST; low < high; ) {
      long middle = (low + high) / 2;
      if (height.applyAsLong(middle + 1) < height.applyAsLong(middle)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (height.applyAsLong(low) == height.applyAsLong(low + 1)
        || height.applyAsLong(low) > TALLEST_MESSAGE
        || size(span(lights, low, Light::x)) > WIDEST_MESSAGE) {
      throw new DeclinedException(
          "there is no single second at which the points form a line of text");
    }
    return low;
  }

  private static LongSummaryStatistics span(
      List<Light> lights, long second, ToLongFunction<Light> axis) {
    return lights.stream()
        .mapToLong(light -> axis.applyAsLong(light.after(second)))
        .summaryStatistics();
  }

  private static long size(LongSummaryStatistics span) {
    return span.getMax() - span.getMin() + 1;
  }

  private static List<Light> lights(Input input) {
    return Require.lines(input).stream()
        .map(line -> line.ints("position=<{},{}> velocity=<{},{}>", -LARGEST, LARGEST))
        .map(row -> new Light(row[0], row[1], row[2], row[3]))
        .toList();
  }
}
