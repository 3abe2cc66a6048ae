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

/**
 * Keeps only the set of active points. Each adds one to a counter at every point around it; a point
 * that nothing reached has no neighbour and so stays inactive.
 */
@AutoService(CubeEngine.class)
public final class PythonNaiveEngine extends BundledEngine {
  @Override
  public String id() {
    return "python-naive";
  }

  @Override
  public Cost cost(Job job) {
    double reached = Cost.area(job) * Math.pow(2.0 * job.cycles() + 1, job.extraDimensions());
    double active =
        Cost.area(job)
            * Cost.density(job)
            * Math.pow(2.0 * job.cycles() - 1, job.extraDimensions());
    double nanos = 120 * active * Math.pow(3, job.dimensions());
    return Cost.ofLastCycle(job, nanos, reached * (80 + 4 * job.dimensions()));
  }

  @Override
  public Result run(Job job, Progress progress) {
    Set<Point> active = Point.seedOf(job);
    Pace pace = new Pace(progress, job.cycles());
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      pace.beginCycle(active.size());
      BoxCounts counts = new BoxCounts(job.rule());
      for (Point point : active) {
        point.forEachInBox(near -> counts.add(near, 1));
        pace.step();
      }
      active = counts.next(active);
    }
    return Result.of(
        active.size(), active.stream().filter(cube -> cube.slice().isNormal()).count());
  }
}
