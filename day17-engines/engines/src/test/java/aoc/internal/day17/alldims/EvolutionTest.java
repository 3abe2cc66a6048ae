package aoc.internal.day17.alldims;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Seed;
import aoc.internal.day17.slices.StackCacheEngine;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EvolutionTest {
  /** Real jobs take minutes to get there, so this one uses strips from its first cycle. */
  @Test
  void stripsOfEveryWidthFitTogether() {
    Random random = new Random(15);
    for (int width = 1; width <= 14; width++) {
      Job job = Job.of(Seed.of(width, 5, (x, y) -> random.nextBoolean()), 7, 4);
      Evolution evolution = new Evolution(job, Progress.NONE, /* large= */ 0, /* huge= */ 0);
      for (int cycles = 1; cycles <= job.cycles(); cycles++) {
        evolution.cycle();
        assertThat(evolution.snapshot().formula().at(job.dimensions()))
            .as("%s", job)
            .isEqualTo(new StackCacheEngine().run(job.withCycles(cycles), Progress.NONE));
      }
    }
  }
}
