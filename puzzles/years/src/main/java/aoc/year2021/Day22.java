package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 22: Reactor Reboot.
 *
 * <p>Techniques: inclusion-exclusion, intervals, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many cubes does the region have?</i>
 *
 * <p>About a million, so an array can hold them all. Clip each step to the region before you loop
 * over its cubes: on each axis, take the larger of the two starts and the smaller of the two ends.
 * If a start is then beyond its end, the step misses the region. Both ends are included.
 *
 * <pre>
 *  45..70   becomes   45..50    six cubes wide
 *  60..70   becomes   60..50    nothing
 * </pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What shape is the overlap of two cuboids, and how would you avoid counting it twice?</i>
 *
 * <p>It is a cuboid again: on each axis, from the larger start to the smaller end, unless that is
 * empty. So use inclusion-exclusion, and never cut anything up. Keep a list of cuboids, each with a
 * sign. For each step, go through the entries that were there before it, and add each one's overlap
 * with the step, with the opposite sign. That brings the count within the step's cuboid to zero. If
 * the step turns cubes on, add its cuboid too, with a plus. On a line:
 *
 * <pre>
 * step       new entries                   total
 * on 1..6    +(1..6)                         6
 * on 4..9    -(4..6)  +(4..9)                9
 * off 5..7   -(5..6)  +(5..6)  -(5..7)       6
 * </pre>
 *
 * <p>The answer is the sum of the signed volumes, in 64 bits. A side is its end less its start,
 * plus 1. Leave out the empty overlaps, and the list stays at some tens of thousands.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts use inclusion-exclusion, as a recursion that needs no long list. A cube ends as the
 * last step that touches it says, so each "on" step counts for the part of it that no later step
 * covers. That is its volume, less its overlap with each later step; and so that no cube is taken
 * off twice, an overlap again counts only where no still later one covers it. Above, 1..6 keeps 3
 * cubes, and 4..9 keeps 3.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int FARTHEST = 1_000_000;
  private static final Cuboid INITIALIZATION = new Cuboid(-50, 50, -50, 50, -50, 50);

  /**
   * The ends are included. With an {@code Interval} for each axis, the day took half as long again.
   */
  private record Cuboid(int left, int right, int top, int bottom, int front, int back) {
    boolean overlaps(Cuboid other) {
      return left <= other.right
          && other.left <= right
          && top <= other.bottom
          && other.top <= bottom
          && front <= other.back
          && other.front <= back;
    }

    Cuboid within(Cuboid other) {
      return new Cuboid(
          Math.max(left, other.left),
          Math.min(right, other.right),
          Math.max(top, other.top),
          Math.min(bottom, other.bottom),
          Math.max(front, other.front),
          Math.min(back, other.back));
    }

    long volume() {
      return (right - left + 1L) * (bottom - top + 1L) * (back - front + 1L);
    }
  }

  private record Step(Cuboid cuboid, boolean on) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "on x=0..9,y=0..9,z=0..9\noff x=5..14,y=5..14,z=5..14\non x=45..54,y=0..1,z=0..0\n")
            .part1(1000 - 125 + 12)
            .part2(1000 - 125 + 20));
  }

  @Override
  public Object part1(Input input) {
    return cubesOn(
        parse(input).stream()
            .filter(step -> step.cuboid().overlaps(INITIALIZATION))
            .map(step -> new Step(step.cuboid().within(INITIALIZATION), step.on()))
            .toList());
  }

  @Override
  public Object part2(Input input) {
    return cubesOn(parse(input));
  }

  private static long cubesOn(List<Step> steps) {
    Cuboid[] cuboids = steps.stream().map(Step::cuboid).toArray(Cuboid[]::new);
    Budget budget = new Budget(50_000_000, "the cuboids overlap in too many ways");
    long on = 0;
    for (int i = 0; i < cuboids.length; i++) {
      if (steps.get(i).on()) {
        on += uncovered(cuboids, i, budget);
      }
    }
    return on;
  }

  /** The volume of one cuboid that none after it covers. */
  private static long uncovered(Cuboid[] cuboids, int index, Budget budget) {
    budget.spend(cuboids.length - index);
    Cuboid cuboid = cuboids[index];
    List<Cuboid> found = new ArrayList<>();
    for (int later = index + 1; later < cuboids.length; later++) {
      if (cuboid.overlaps(cuboids[later])) {
        Cuboid overlap = cuboid.within(cuboids[later]);
        if (overlap.equals(cuboid)) {
          return 0;
        }
        found.add(overlap);
      }
    }
    Cuboid[] overlaps = found.toArray(new Cuboid[0]);
    long volume = cuboid.volume();
    for (int i = 0; i < overlaps.length; i++) {
      volume -= uncovered(overlaps, i, budget);
    }
    return volume;
  }

  private static List<Step> parse(Input input) {
    List<Step> steps = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      boolean on = line.startsWith("on");
      int[] ends =
          line.ints((on ? "on" : "off") + " x={}..{},y={}..{},z={}..{}", -FARTHEST, FARTHEST);
      if (ends[0] > ends[1] || ends[2] > ends[3] || ends[4] > ends[5]) {
        throw line.expected("ranges with the smaller number first");
      }
      steps.add(new Step(new Cuboid(ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]), on));
    }
    return steps;
  }
}
