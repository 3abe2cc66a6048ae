package aoc.internal.day17.slices;

import aoc.day17.api.Job;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import java.util.Optional;

/** An engine that numbers the slice cosets, and so is limited by how many there are. */
public abstract class SliceEngine extends BundledEngine {
  /** The walk over the bins is recursive, and there is a bin for each cycle. */
  private static final int MAX_BINS = 2000;

  SliceEngine() {}

  @Override
  public Optional<String> refusal(Job job) {
    if (Cost.slices(job, job.cycles()) > MAX_ARRAY) {
      return Optional.of(
          job.cycles()
              + " cycles in "
              + job.dimensions()
              + " dimensions reach more slice cosets than an array holds");
    }
    if (job.extraDimensions() > 0 && job.cycles() > MAX_BINS) {
      return Optional.of("beyond 2 dimensions it runs at most " + MAX_BINS + " cycles");
    }
    return super.refusal(job);
  }

  /** The cosets that are likely to be active at one position when the last cycle begins. */
  static double stackSize(Job job) {
    double slices = Cost.slices(job, job.cycles() - 1);
    return Math.min(
        Cost.density(job) * slices + 0.3, Math.pow(slices, job.cycles() > 6 ? 0.65 : 0.45));
  }

  /** The likely number of a coset's neighbours: a fraction of all cosets, and at most 3^k. */
  static double neighbours(Job job) {
    return Math.min(Math.pow(3, job.extraDimensions()), 3 + Cost.slices(job, job.cycles()) / 30);
  }

  /** The time that it takes to weigh the final cosets, which matters in thousands of dimensions. */
  static double weighingNanos(Job job) {
    double k = job.extraDimensions();
    return Math.pow(Cost.slices(job, job.cycles()), job.cycles() == 1 ? 1 : 0.5) * k * (50 + k / 5);
  }
}
