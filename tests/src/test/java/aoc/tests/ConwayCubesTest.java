package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.testing.RealData;
import aoc.tests.Aoc.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConwayCubesTest extends AtFullSpeed {
  private static final List<String> ENGINES =
      List.of(
          "python-dict",
          "python-naive",
          "dense",
          "axis-reflection",
          "permutation",
          "flow",
          "coset-stacks",
          "stack-cache");

  @Test
  void aNewcomerGetsTheLabelledExample() throws Exception {
    Run run = aoc.ok("run 2020 17 --part 2");
    assertThat(run.out()).contains("example", "848");
    assertThat(run.err()).contains("aoc input add 2020 17");
    assertThat(aoc.store()).doesNotExist();
  }

  @Test
  void everyEngineAgreesOnARealInput() throws Exception {
    aoc.ok("input add 2020 17", RealData.path("day17/personal-le.txt"));
    assertThat(aoc.ok("run 2020 17 --part 2 --format plain").out()).isEqualTo("2620\n");
    Run verify = aoc.ok("verify 2020 17 --reveal --format json");
    assertThat(verify.byEngine("answer"))
        .containsKeys(ENGINES.toArray(String[]::new))
        .allSatisfy((engine, answers) -> assertThat(answers).isEqualTo("112 848 336 2620"));
  }

  @Test
  void verifyAndFuzzCatchAWrongEngine() throws Exception {
    Path jar =
        Jars.build(
            aoc.scratch.resolve("wrong.jar"),
            Map.of(
                "Frozen",
                """
        import aoc.day17.api.*;
        public class Frozen implements CubeEngine {
          public String id() { return "frozen"; }
          public Result run(Job job, aoc.api.Progress progress) { return Result.of(job.seed().population()); }
        }"""),
            "aoc.day17.api.CubeEngine",
            List.of("Frozen"));
    Run verify = aoc.run("verify 2020 17 --format json --plugin", jar);
    assertThat(verify.exit()).isEqualTo(1);
    assertThat(verify.byEngine("status"))
        .containsEntry("frozen", "fail fail")
        .containsEntry("dense", "pass pass");
    Run fuzz = aoc.run("life fuzz --plugin", jar);
    assertThat(fuzz.exit()).isEqualTo(1);
    assertThat(fuzz.out()).contains("frozen");
  }

  @Test
  void anEngineDeclinesWhatItCannotFinish() throws Exception {
    assertThat(
            aoc.ok("run 2020 17 --part 2 --engine python-naive -P dims=20 --format json")
                .byEngine("status"))
        .containsEntry("python-naive", "skipped");
  }

  @Test
  void aRaggedGridGetsOneMessageWithItsPlace() throws Exception {
    Run run = aoc.run("run 2020 17 --engine all --input", aoc.write("ragged.txt", ".#.\n#\n###\n"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("line 2, column 2").hasLineCount(1);
  }
}
