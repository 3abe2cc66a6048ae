package aoc.day17.api;

import aoc.api.BadInputException;

/**
 * What an engine is asked to run. Immutable.
 *
 * <pre>{@code
 * Job.of(Seed.parse(".#.\n..#\n###"), 4, 6).withRule(Rule.parse("B36/S23"))
 * }</pre>
 */
public final class Job {
  /** The most dimensions that a job may have. */
  public static final int MAX_DIMENSIONS = 100_000;

  /** The most cycles that a job may have. */
  public static final int MAX_CYCLES = 1_000_000;

  private final Seed seed;
  private final Rule rule;
  private final int dimensions;
  private final int cycles;

  private Job(Seed seed, Rule rule, int dimensions, int cycles) {
    this.seed = seed;
    this.rule = rule;
    this.dimensions = within("dimensions", dimensions, 2, MAX_DIMENSIONS);
    this.cycles = within("cycles", cycles, 0, MAX_CYCLES);
  }

  /** A job under the puzzle's rule; throws {@link BadInputException} for a number out of range. */
  public static Job of(Seed seed, int dimensions, int cycles) {
    return new Job(seed, Rule.CONWAY, dimensions, cycles);
  }

  /** This job with another seed. */
  public Job withSeed(Seed seed) {
    return new Job(seed, rule, dimensions, cycles);
  }

  /** This job under another rule. */
  public Job withRule(Rule rule) {
    return new Job(seed, rule, dimensions, cycles);
  }

  /** This job in another number of dimensions. */
  public Job withDimensions(int dimensions) {
    return new Job(seed, rule, dimensions, cycles);
  }

  /** This job with another number of cycles. */
  public Job withCycles(int cycles) {
    return new Job(seed, rule, dimensions, cycles);
  }

  /** The cubes active at the start, in the plane where every other coordinate is 0. */
  public Seed seed() {
    return seed;
  }

  /** Which cubes are active after a cycle. */
  public Rule rule() {
    return rule;
  }

  /** The number of dimensions, at least 2. */
  public int dimensions() {
    return dimensions;
  }

  /** The number of dimensions beyond the seed's two. */
  public int extraDimensions() {
    return dimensions - 2;
  }

  /** The number of cycles, which may be 0. */
  public int cycles() {
    return cycles;
  }

  /** Everything but the seed, as in "B3/S23, 4 dimensions, 6 cycles". */
  @Override
  public String toString() {
    return rule
        + ", "
        + dimensions
        + " dimensions, "
        + cycles
        + (cycles == 1 ? " cycle" : " cycles");
  }

  private static int within(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new BadInputException(
          "the number of " + what + " must be from " + min + " to " + max + ", not " + value);
    }
    return value;
  }
}
