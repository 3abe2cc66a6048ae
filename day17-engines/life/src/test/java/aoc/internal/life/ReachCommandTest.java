package aoc.internal.life;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachCommandTest {
  /** Takes no time, and goes as far as 12 cycles less one for each dimension. */
  private record Bounded(String id) implements CubeEngine {
    @Override
    public Optional<String> refusal(Job job) {
      return job.cycles() + job.dimensions() > 12 ? Optional.of("too far") : Optional.empty();
    }

    @Override
    public Result run(Job job, Progress progress) {
      return Result.of(0);
    }
  }

  private static Outcome reach(CubeEngine engine, String... args) {
    return CommandTester.of(new LifeCommand()).service(engine).run(args);
  }

  @Test
  void findsTheLastCycleInEachDimensionAndDrawsIt(@TempDir Path folder) {
    Path chart = folder.resolve("reach.svg");
    Outcome outcome =
        reach(
            new Bounded("mine"),
            "reach",
            "--engine=mine",
            "--dims=2,5,11,12",
            "--limit=100",
            "--svg=" + chart);
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(outcome.out().lines().map(line -> line.strip().replaceAll(" +", " ")))
        .containsExactly("dimensions mine", "2 10", "5 7", "11 1", "12 -");
    assertThat(chart).content().contains("cycles finished in 100", ">mine<");
  }

  @Test
  void aCrashIsAFailureThatNamesTheEngine() {
    Faulty broken =
        new Faulty(
            "broken",
            job -> {
              throw new IllegalStateException("no luck");
            });
    Outcome outcome = reach(broken, "reach", "--engine=broken", "--limit=100");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.err()).contains("broken crashed at 3 dimensions", "no luck");
  }

  @Test
  void aSearchNeedsALimit() {
    assertThat(reach(new Bounded("mine"), "reach", "--limit=0").err()).contains("above 0");
  }
}
