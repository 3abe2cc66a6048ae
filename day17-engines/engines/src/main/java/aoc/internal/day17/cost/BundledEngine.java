package aoc.internal.day17.cost;

import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import java.util.Optional;

/** An engine that can estimate a job, and declines one that would take too long or not fit. */
public abstract class BundledEngine implements CubeEngine {
  /** The longest array that is allocated. */
  protected static final int MAX_ARRAY = Integer.MAX_VALUE - 64;

  /** For subclasses. */
  protected BundledEngine() {}

  /** What the job would cost. */
  public abstract Cost cost(Job job);

  /** The longest estimate that is accepted. It is short for an engine that a faster one covers. */
  protected double patienceSeconds() {
    return 120;
  }

  @Override
  public Optional<String> refusal(Job job) {
    Cost cost = cost(job);
    if (cost.seconds() > patienceSeconds()) {
      return Optional.of(size(job) + " would take it " + duration(cost.seconds()));
    }
    double heap = (double) Runtime.getRuntime().maxMemory();
    if (cost.bytes() > heap) {
      String needed = cost.bytes() > 1e15 ? "petabytes" : "about " + mebibytes(cost.bytes());
      return Optional.of(
          size(job) + " would need " + needed + ", and the heap is " + mebibytes(heap));
    }
    return Optional.empty();
  }

  private static String size(Job job) {
    return job.cycles()
        + (job.cycles() == 1 ? " cycle" : " cycles")
        + " of this "
        + job.seed().width()
        + "x"
        + job.seed().height()
        + " seed in "
        + job.dimensions()
        + " dimensions";
  }

  private static String duration(double seconds) {
    if (seconds > 730 * 86_400) {
      return "years";
    }
    if (seconds > 2 * 86_400) {
      return "about " + Math.round(seconds / 86_400) + " days";
    }
    return "about "
        + (seconds > 7200
            ? Math.round(seconds / 3600) + " hours"
            : Math.round(seconds / 60) + " minutes");
  }

  private static String mebibytes(double bytes) {
    return Math.round(bytes / (1 << 20)) + " MiB";
  }
}
