package aoc.internal.day17.slices;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.Cost;
import com.google.auto.service.AutoService;

/**
 * Turns the problem back into a flat one: a 2D grid whose positions hold sets of slice cosets.
 *
 * <p>A move in (x, y) and a move in the extra coordinates are independent. So a stack's flows are
 * followed once, and the same contribution goes to all nine stacks around it.
 */
@AutoService(CubeEngine.class)
public final class CosetStacksEngine extends SliceEngine {
  @Override
  public String id() {
    return "coset-stacks";
  }

  @Override
  public Cost cost(Job job) {
    double nanos = Cost.area(job) * (1000 + stackSize(job) * (500 + 3 * neighbours(job)));
    double slices = Cost.slices(job, job.cycles());
    return Cost.ofLastCycle(
        job, nanos + weighingNanos(job), Cost.area(job) * (300 + slices / 6) + 2 * slices);
  }

  @Override
  public Result run(Job job, Progress progress) {
    return StackGrid.run(
        job,
        progress,
        (stacks, counter, pace) -> {
          pace.beginCycle(stacks.size());
          return counter::spread;
        });
  }
}
