package aoc.internal.life.bench;

import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.internal.life.jobs.TimeLimit;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/**
 * Finds how many cycles an engine finishes within a limit. Each try is a whole run, so it takes
 * few: if 10 cycles took 1 s and 20 took 8 s, time grows as the cube, and a limit of 27 s means 30.
 */
final class Reach {
  /** The search ends when it expects to gain less than this share. */
  private static final double PRECISION = 0.05;

  /** Below this share of the limit a time is mostly noise, and no guide to the growth. */
  private static final double QUICK = 0.02;

  private final Duration limit;

  Reach(Duration limit) {
    this.limit = limit;
  }

  /**
   * The most cycles that were seen to finish, in the job's dimension; 0 if not even one did.
   *
   * @throws ExecutionException if the engine crashes
   */
  int of(CubeEngine engine, Job job) throws ExecutionException {
    int reached = 0;
    double reachedShare = 0;
    int tooMany = Job.MAX_CYCLES + 1;
    for (int cycles = 1; cycles > reached * (1 + PRECISION) && cycles < tooMany; ) {
      double share = shareOfLimit(engine, job.withCycles(cycles));
      int next = tooMany;
      if (share > 1) {
        tooMany = cycles;
      } else {
        next = guess(reached, reachedShare, cycles, share);
        reached = cycles;
        reachedShare = share;
      }
      cycles = next < tooMany ? next : (reached + tooMany) / 2;
    }
    return reached;
  }

  /** The cycles that would just fit, given two runs and the share of the limit that each took. */
  static int guess(int fewer, double fewerShare, int cycles, double share) {
    int halfAsManyAgain = cycles + Math.max(1, cycles / 2);
    if (share < QUICK || fewer == 0 || share <= fewerShare) {
      return halfAsManyAgain;
    }
    double exponent = Math.log(share / fewerShare) / Math.log((double) cycles / fewer);
    return (int) Math.min(halfAsManyAgain, cycles * Math.pow(share, -1 / exponent));
  }

  /** Infinite if the engine declines the job, or runs out of time or memory. */
  private double shareOfLimit(CubeEngine engine, Job job) throws ExecutionException {
    try {
      return TimeLimit.call(
          limit,
          progress -> {
            if (engine.refusal(job).isPresent()) {
              return Double.POSITIVE_INFINITY;
            }
            long start = System.nanoTime();
            engine.run(job, progress);
            return (double) (System.nanoTime() - start) / limit.toNanos();
          });
    } catch (ExecutionException e) {
      if (e.getCause() instanceof TimeoutException || e.getCause() instanceof OutOfMemoryError) {
        return Double.POSITIVE_INFINITY;
      }
      throw e;
    }
  }
}
