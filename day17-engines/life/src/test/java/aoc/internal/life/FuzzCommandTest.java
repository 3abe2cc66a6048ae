package aoc.internal.life;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Seed;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuzzCommandTest {
  private static Outcome fuzz(CubeEngine engine, Format format, String args) {
    return CommandTester.of(new LifeCommand())
        .service(engine)
        .format(format)
        .run(("fuzz --seed 1 " + args).split(" "));
  }

  @Test
  void rightEnginesAgree() {
    Outcome outcome = fuzz(new Faulty("right", job -> job), Format.TEXT, "--rounds 8");
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(outcome.out())
        .containsPattern("right +[1-9]")
        .containsPattern("python-dict +[1-9]")
        .doesNotContain("auto");
  }

  @Test
  void aWrongEngineIsCaughtAndShrunkToOneCube() {
    // It drops the fourth column.
    CubeEngine wrong =
        new Faulty(
            "wrong",
            job ->
                job.withSeed(
                    Seed.of(
                        job.seed().width(),
                        job.seed().height(),
                        (x, y) -> x != 3 && job.seed().isActive(x, y))));
    Outcome outcome = fuzz(wrong, Format.TEXT, "--rounds 50");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.out())
        .contains("B3/S23, 2 dimensions, 0 cycles", "\n\n...#\n\n", "--engine wrong")
        .containsPattern("0 cubes +wrong\n");
  }

  @Test
  void aFaultInHigherDimensionsKeepsItsDimension() {
    CubeEngine flat = new Faulty("flat", job -> job.withDimensions(Math.min(3, job.dimensions())));
    assertThat(fuzz(flat, Format.JSON, "--engine flat,flow").out())
        .contains("\"dims\":4,\"cycles\":1");
  }

  @Test
  void aCrashIsAFindingToo() {
    CubeEngine crashes =
        new Faulty(
            "crashes",
            job -> {
              throw new ArithmeticException("oops");
            });
    Outcome outcome = fuzz(crashes, Format.TEXT, "--engine crashes");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.out()).contains("crashed: java.lang.ArithmeticException: oops");
  }

  @ParameterizedTest
  @CsvSource({"dense,is taken by", "Bad Name,lower-case", "all,not 'all'", ",'null'"})
  void anUnusableEngineIsNamedAndTheRestGoOn(String id, String reason) {
    Outcome outcome = fuzz(new Faulty(id, job -> job.withCycles(0)), Format.TEXT, "--rounds 1");
    assertThat(outcome.err()).contains("Faulty is left out", reason);
    assertThat(outcome.out()).contains("No disagreement");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
  }

  @Test
  void comparingNothingIsNoPass() {
    CubeEngine shy =
        new CubeEngine() {
          @Override
          public String id() {
            return "shy";
          }

          @Override
          public Result run(Job job, Progress progress) {
            throw new AssertionError("declined jobs must not run");
          }

          @Override
          public Optional<String> refusal(Job job) {
            return Optional.of("not today");
          }
        };
    Outcome outcome = fuzz(shy, Format.TEXT, "--engine shy,flow --rounds 2");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.err()).contains("Never compared", "shy");
  }

  @Test
  void theCommandThatRepeatsAFailureLoadsThePlugins() {

    Outcome outcome =
        CommandTester.of(new LifeCommand())
            .pluginPath(Path.of("mine.jar"))
            .pluginPath(Path.of("it's here.jar"))
            .service(new Faulty("lazy", job -> job.withCycles(0)))
            .run("fuzz", "--seed", "1");
    assertThat(outcome.out())
        .contains("--engine lazy --plugin mine.jar --plugin 'it'\\''s here.jar'");
  }
}
