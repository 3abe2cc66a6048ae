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
 * <p>Techniques: simulation, intervals, closed form.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How fast is the probe when it falls back to the height where it started?</i>
 *
 * <p>A probe that is shot up at speed v comes back to exactly height 0, and its next step takes it
 * v + 1 down. So the best v makes that step end on the target's lowest row, and the peak is 1 + 2 +
 * ... + v. This leans on the real targets lying below you, at a distance where a probe's forward
 * motion can die out.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which velocities are certain to miss?</i>
 *
 * <p>Those that jump over the target in one step are. For a target ahead and below, x runs from 1
 * to its far edge, and y from its lowest row up to the same number without its sign. Simulate each
 * pair until the probe is below the target, and count a velocity once however often it is inside.
 *
 * <h2>The code</h2>
 *
 * <p>The two axes have only the time in common. After a given number of steps, the x velocities
 * that are over the target form an interval, since a faster probe is never behind a slower one. So
 * the code follows each y velocity, and joins the intervals of the steps at which its height is
 * right.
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
