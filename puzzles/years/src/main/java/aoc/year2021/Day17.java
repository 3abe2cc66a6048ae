package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Day 17: Trick Shot.
 *
 * <p>The two axes have only the time in common. After a given number of steps, the x velocities
 * that are over the target form an interval, since a faster probe is never behind a slower one. So
 * follow each y velocity, and join the intervals of the steps at which its height is right.
 *
 * <p>The target may lie anywhere. If it includes height 0 and a probe can come to rest over it,
 * then every high shot hits, and the input is refused.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  private static final int FARTHEST = 2000;

  /** The hits that share one y velocity. */
  private record Shots(int upwards, int count) {}

  private final Function<Input, List<Shots>> hits = shared(Day17::findHits);

  @Override
  public List<Example> examples() {
    // To the point 6,-3 lead 6,-3 in one step, 3,0 in three and 3,2 in six.
    return List.of(Example.of("target area: x=6..6, y=-3..-3\n").part1(3).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return hits.apply(input).stream()
        .mapToInt(shots -> triangle(Math.max(0, shots.upwards())))
        .max()
        .orElseThrow();
  }

  @Override
  public Object part2(Input input) {
    return hits.apply(input).stream().mapToLong(Shots::count).sum();
  }

  private static List<Shots> findHits(Input input) {
    Line line = input.trimmed().line();
    int[] area = line.ints("target area: x={}..{}, y={}..{}", -FARTHEST, FARTHEST);
    Interval xs = new Interval(area[0], area[1]);
    Interval ys = new Interval(area[2], area[3]);
    if (xs.isEmpty() || ys.isEmpty()) {
      throw line.expected("ranges with the smaller number first");
    }
    // Anything faster jumps over the target, on its first step or on falling back to height 0.
    int fastest = 1 + Arrays.stream(area).map(Math::abs).max().orElseThrow();
    List<Interval> forwardsAfter = new ArrayList<>();
    List<Shots> hits = new ArrayList<>();
    for (int upwards = -fastest; upwards <= fastest; upwards++) {
      BitSet forwards = new BitSet();
      for (int step = 1, y = upwards;
          y >= ys.first() || step <= upwards;
          y += upwards - step, step++) {
        if (ys.contains(y)) {
          while (forwardsAfter.size() <= step) {
            forwardsAfter.add(overTarget(xs, forwardsAfter.size(), fastest));
          }
          Interval over = forwardsAfter.get(step);
          forwards.set((int) over.first() + fastest, (int) over.last() + fastest + 1);
        }
      }
      if (!forwards.isEmpty()) {
        if (upwards == fastest) {
          throw line.error("shots of any height hit this target");
        }
        hits.add(new Shots(upwards, forwards.cardinality()));
      }
    }
    return hits;
  }

  private static Interval overTarget(Interval xs, int steps, int fastest) {
    return new Interval(
        slowestToReach(xs.first(), steps, fastest),
        slowestToReach(xs.last() + 1, steps, fastest) - 1L);
  }

  /** The least x velocity that is at or beyond x after so many steps, by bisection. */
  private static int slowestToReach(long x, int steps, int fastest) {
    int low = -fastest;
    int high = fastest + 1;
    while (low < high) {
      int middle = Math.floorDiv(low + high, 2);
      int speed = Math.abs(middle);
      long travelled = (long) triangle(speed) - triangle(Math.max(0, speed - steps));
      if (Integer.signum(middle) * travelled >= x) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static int triangle(int n) {
    return n * (n + 1) / 2;
  }
}
