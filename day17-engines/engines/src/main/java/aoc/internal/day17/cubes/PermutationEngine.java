package aoc.internal.day17.cubes;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Keeps only the cubes whose extra coordinates are sorted, since those axes are interchangeable.
 *
 * <p>A kept cube stands for its whole coset, so it may count several times in a neighbour's box.
 * These reverse weights are tabulated once: expand the box around every slice, and normalise each
 * point in it.
 */
@AutoService(CubeEngine.class)
public final class PermutationEngine extends BundledEngine {
  @Override
  public String id() {
    return "permutation";
  }

  @Override
  public Cost cost(Job job) {
    double box = job.cycles() == 0 ? 0 : Math.pow(3, job.extraDimensions());
    double slices = Cost.slices(job, job.cycles());
    double active = Cost.area(job) * Cost.density(job) * Cost.slices(job, job.cycles() - 1);
    double nanos = 900 * active * Math.min(box, slices / 10 + 3);
    Cost cycles =
        Cost.ofLastCycle(job, nanos, Cost.area(job) * slices * (80 + 4 * job.dimensions()));
    return new Cost(cycles.seconds() + 150e-9 * slices * box, cycles.bytes());
  }

  @Override
  public Result run(Job job, Progress progress) {
    Pace pace = new Pace(progress, job.cycles());
    Map<Point, Map<Point, Integer>> weights =
        job.cycles() == 0 ? Map.of() : reverseWeights(job, pace);
    Set<Point> active = Point.seedOf(job);
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      pace.beginCycle(active.size());
      BoxCounts counts = new BoxCounts(job.rule());
      for (Point source : active) {
        Map<Point, Integer> targets = weights.getOrDefault(source.slice(), Map.of());
        source
            .plane()
            .forEachInBox(
                plane -> targets.forEach((slice, weight) -> counts.add(plane.join(slice), weight)));
        pace.step();
      }
      active = counts.next(active);
    }
    BigInteger population = BigInteger.ZERO;
    for (Point cube : active) {
      population = population.add(cosetSize(cube.slice()));
    }
    return Result.of(population, BigInteger.valueOf(active.size()));
  }

  /** From each source slice to each target slice: how often it occurs in the target's box. */
  private static Map<Point, Map<Point, Integer>> reverseWeights(Job job, Pace pace) {
    Map<Point, Map<Point, Integer>> weights = new HashMap<>();
    int[] slice = new int[job.extraDimensions()];
    do {
      Point target = new Point(slice.clone());
      target.forEachInBox(
          near ->
              weights
                  .computeIfAbsent(near.normalised(), source -> new HashMap<>())
                  .merge(target, 1, Integer::sum));
      pace.report();
    } while (advance(slice, job.cycles()));
    return weights;
  }

  /** Steps to the next ascending tuple of numbers up to max; false after the last. */
  private static boolean advance(int[] slice, int max) {
    for (int axis = slice.length - 1; axis >= 0; axis--) {
      if (slice[axis] < max) {
        Arrays.fill(slice, axis, slice.length, slice[axis] + 1);
        return true;
      }
    }
    return false;
  }

  /** The distinct orders of a sorted slice, times two signs for each coordinate that is not 0. */
  private static BigInteger cosetSize(Point slice) {
    BigInteger size = BigInteger.ONE;
    for (int axis = 0, repeats = 0; axis < slice.size(); axis++) {
      repeats = axis > 0 && slice.get(axis) == slice.get(axis - 1) ? repeats + 1 : 1;
      long signs = slice.get(axis) == 0 ? 1 : 2;
      size =
          size.multiply(BigInteger.valueOf(signs * (axis + 1))).divide(BigInteger.valueOf(repeats));
    }
    return size;
  }
}
