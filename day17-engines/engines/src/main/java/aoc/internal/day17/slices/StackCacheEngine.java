package aoc.internal.day17.slices;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.Cost;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.Map;

/**
 * Coset stacks with a cache. Many positions hold equal stacks, and in high dimensions the number of
 * different ones stops growing, so each one's contribution is computed once per cycle and shared.
 */
@AutoService(CubeEngine.class)
public final class StackCacheEngine extends SliceEngine {
  @Override
  public String id() {
    return "stack-cache";
  }

  @Override
  protected double patienceSeconds() {
    return 1800;
  }

  @Override
  public Cost cost(Job job) {
    double distinct = Math.min(Cost.area(job), 10 * Math.sqrt(Cost.area(job)));
    double nanos =
        Cost.area(job) * (1000 + 300 * stackSize(job))
            + distinct * stackSize(job) * 3 * neighbours(job);
    double slices = Cost.slices(job, job.cycles());
    return Cost.ofLastCycle(
        job, nanos + weighingNanos(job), 300 * Cost.area(job) + (distinct / 6 + 2) * slices);
  }

  @Override
  public Result run(Job job, Progress progress) {
    StackGrid grid = new StackGrid(job, progress);
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      Map<Stack, Contribution> cache = new HashMap<>();
      grid.cycle(stack -> cache.computeIfAbsent(stack, grid::spread));
    }
    return grid.result();
  }
}
