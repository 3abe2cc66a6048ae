package aoc.internal.day17.cubes;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import com.google.auto.service.AutoService;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Keeps only the cubes whose extra coordinates are not negative.
 *
 * <p>The seed lies where they are all 0, so space stays mirrored in each of them. A cube at 0 on
 * such an axis has the cube at 1 beside it and also that cube's mirror image at -1: each step from
 * 1 to 0 doubles a neighbour's weight.
 */
@AutoService(CubeEngine.class)
public final class AxisReflectionEngine extends BundledEngine {
  @Override
  public String id() {
    return "axis-reflection";
  }

  @Override
  public Cost cost(Job job) {
    double reached = Cost.area(job) * Math.pow(job.cycles() + 1, job.extraDimensions());
    double active =
        Cost.area(job) * Cost.density(job) * Math.pow(job.cycles(), job.extraDimensions());
    double nanos = 100 * active * Math.pow(3, job.dimensions());
    return Cost.ofLastCycle(job, nanos, reached * (80 + 4 * job.dimensions()));
  }

  @Override
  public Result run(Job job, Progress progress) {
    Set<Point> active = Point.seedOf(job);
    Pace pace = new Pace(progress, job.cycles());
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      pace.beginCycle(active.size());
      BoxCounts counts = new BoxCounts(job.rule());
      for (Point source : active) {
        source.forEachInBox(
            target -> {
              int weight = weight(source, target);
              if (weight > 0) {
                counts.add(target, weight);
              }
            });
        pace.step();
      }
      active = counts.next(active);
    }
    return Result.of(
        active.stream().mapToLong(AxisReflectionEngine::mirrorImages).sum(),
        active.stream().filter(cube -> cube.slice().isNormal()).count());
  }

  /** How many mirror images of the source lie around the target; 0 if the target is not kept. */
  private static int weight(Point source, Point target) {
    int weight = 1;
    for (int axis = 2; axis < source.size(); axis++) {
      if (target.get(axis) < 0) {
        return 0;
      }
      if (source.get(axis) == 1 && target.get(axis) == 0) {
        weight *= 2;
      }
    }
    return weight;
  }

  private static long mirrorImages(Point cube) {
    return 1L << IntStream.range(2, cube.size()).filter(axis -> cube.get(axis) != 0).count();
  }
}
