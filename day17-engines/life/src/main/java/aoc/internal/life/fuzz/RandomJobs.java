package aoc.internal.life.fuzz;

import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Small random jobs. Half use the puzzle's rule, since some engines run no other. */
final class RandomJobs {
  /** The most cycles in 2, 3, 4, ... dimensions: a plain engine does these in a moment. */
  private static final int[] MAX_CYCLES = {12, 8, 7, 4, 3};

  private final Random random;
  private final int maxDimensions;

  RandomJobs(long seed, int maxDimensions) {
    this.random = new Random(seed);
    this.maxDimensions = maxDimensions;
  }

  Job next() {
    int dimensions =
        2
            + random.nextInt(
                random.nextBoolean() ? Math.min(3, maxDimensions - 1) : maxDimensions - 1);
    int cycles = MAX_CYCLES[Math.min(dimensions - 2, MAX_CYCLES.length - 1)];
    // Now and then one side passes a machine word.
    int longSide =
        dimensions <= 4 && random.nextInt(10) == 0
            ? 50 + random.nextInt(30)
            : 1 + random.nextInt(8);
    int shortSide = 1 + random.nextInt(longSide > 8 ? 3 : 8);
    boolean wide = random.nextBoolean();
    double density = 0.2 + 0.6 * random.nextDouble();
    Seed seed =
        Seed.of(
            wide ? longSide : shortSide,
            wide ? shortSide : longSide,
            (x, y) -> random.nextDouble() < density);
    Job job = Job.of(seed, dimensions, longSide > 8 ? cycles / 2 : cycles);
    return random.nextBoolean() ? job : job.withRule(rule());
  }

  private Rule rule() {
    int largest = random.nextInt(5) == 0 ? 9 + random.nextInt(20) : 2 + random.nextInt(7);
    return Rules.of(counts(1, largest), counts(0, largest));
  }

  private List<Integer> counts(int min, int max) {
    return IntStream.rangeClosed(min, max).filter(count -> random.nextInt(3) == 0).boxed().toList();
  }
}
