package aoc.internal.day17.cost;

import aoc.day17.api.Job;

/**
 * What a job would cost an engine, and the sizes that such an estimate is made from. It is meant to
 * be right within a factor of ten on random seeds, which is enough to tell seconds from years.
 */
public record Cost(double seconds, double bytes) {
  /** How far a flat pattern is expected to spread, under a rule that does not explode. */
  private static final int FLAT_REACH = 32;

  /** The cost of a job, given that of its last cycle. The earlier ones are smaller. */
  public static Cost ofLastCycle(Job job, double nanos, double bytes) {
    double cycles = job.cycles() == 0 ? 0 : 1 + (double) job.cycles() / job.dimensions();
    return new Cost(cycles == 0 ? 0 : nanos * cycles / 1e9, bytes);
  }

  /** The positions (x, y) in the box that the last cycle can reach. */
  public static double box(Job job) {
    return grown(job, job.cycles());
  }

  /** The positions (x, y) that are likely to be in use in the last cycle. */
  public static double area(Job job) {
    boolean explodes =
        job.dimensions() > 2
            || job.rule().next(/* active= */ false, 1)
            || job.rule().next(/* active= */ false, 2);
    int reach = explodes ? job.cycles() : Math.min(job.cycles(), FLAT_REACH);
    return Math.min(
        grown(job, reach), Math.max(1, job.seed().population()) * Math.pow(2.0 * reach + 1, 2));
  }

  /** The likely share of the cubes in reach that are active when the last cycle begins. */
  public static double density(Job job) {
    return job.cycles() <= 2 ? 0.3 : 0.05;
  }

  /** The slice cosets that some cycles can reach: the multisets of k numbers from 0 to cycles. */
  public static double slices(Job job, int cycles) {
    int larger = Math.max(job.extraDimensions(), cycles);
    double count = 1;
    for (int i = 1; i <= Math.min(job.extraDimensions(), cycles); i++) {
      count = count * (larger + i) / i;
    }
    return count;
  }

  private static double grown(Job job, int reach) {
    return (job.seed().width() + 2.0 * reach) * (job.seed().height() + 2.0 * reach);
  }
}
