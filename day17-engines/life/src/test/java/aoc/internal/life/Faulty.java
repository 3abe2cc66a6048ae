package aoc.internal.life;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cubes.DenseEngine;
import java.util.function.UnaryOperator;

/** A plugin's engine that tampers with a right one's job, and counts no cosets. */
record Faulty(String id, UnaryOperator<Job> fault) implements CubeEngine {
  @Override
  public Result run(Job job, Progress progress) {
    return Result.of(new DenseEngine().run(fault.apply(job), progress).population());
  }
}
