package aoc.internal.day17.alldims;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import com.google.auto.service.AutoService;

/** Finds the {@link Formula} for every dimension and reads off one, so only cycles cost time. */
@AutoService(CubeEngine.class)
public final class AllDimsEngine extends BundledEngine {
  @Override
  public String id() {
    return "all-dims";
  }

  @Override
  protected double patienceSeconds() {
    return 3600;
  }

  @Override
  public Cost cost(Job job) {
    double cap = Math.max(3, job.rule().largestCount() + 2);
    // Fitted to random seeds. A larger count makes nodes longer, and each cycle adds a level of
    // them.
    double growth = 4 * Math.pow(cap / 5, 0.8);
    double nanosPerStack = 800 * cap * Math.pow(growth, job.cycles() - 1) / Math.pow(4, 5);
    double nanos =
        Cost.area(job.withDimensions(3)) * nanosPerStack + 50 * Cost.box(job) * job.cycles();
    return new Cost(nanos / 1e9, 20 * Cost.box(job) + 20 * Math.pow(nanos, 0.7));
  }

  @Override
  public Result run(Job job, Progress progress) {
    return Evolution.formula(job, progress).at(job.dimensions());
  }
}
