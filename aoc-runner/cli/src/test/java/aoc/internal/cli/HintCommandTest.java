package aoc.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.cli.Sandbox.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code aoc hint}, on the invented sources in this module's resources, {@code aoc/year2041}. */
class HintCommandTest {
  @TempDir Path folder;
  private Sandbox aoc;

  @BeforeEach
  void prepare() {
    aoc = new Sandbox(folder);
  }

  private Run ok(String line) {
    Run run = aoc.run(line);
    assertThat(run.exit()).as(run.all()).isZero();
    return run;
  }

  @Test
  void givesTheLeastFirstAndLeavesNothingBehind() {
    Run run = ok("hint 2041 3");

    assertThat(run.out().lines())
        .containsExactly("2041 day 3, part 1: a nudge", "", "What do two heaps weigh?");
    assertThat(run.err()).contains("aoc hint 2041 3 --part 1 --level 2");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theIdeaKeepsItsPictureAndStopsAtTheEndOfItsPart() {
    assertThat(ok("hint 2041 3 --level 2 --format plain").all().lines())
        .containsExactly(
            "What do two heaps weigh?", "", "Add them while `i < n`:", "", "2 -> 2", "  3 -> 5");
    assertThat(ok("hint 2041 3 --level 2 --part 2 --format plain").all().lines())
        .containsExactly("What is the product?", "", "Multiply, up to 2^64.");
  }

  @ParameterizedTest
  @CsvSource({"3, 0, 1", "3, 1, 2", "3, 2, 2", "12, 1, 1", "12, 2, 1"})
  void meansTheFirstPartWithNoStarOrElseTheLast(int day, int stars, int part) {
    aoc.profile().awardStars(new PuzzleId(2041, day), stars);

    assertThat(ok("hint 2041 " + day).out()).contains("part " + part + ": a nudge");
  }

  @Test
  void anAnswerThatWasSetCountsAsAStar() {
    aoc.pipe("10 20 30\n", "input add 2041 3 -");
    ok("answer set 2041 3 1 60");

    assertThat(ok("hint 2041 3").out()).contains("part 2");
    assertThat(ok("hint 2041 3 --part 1").out()).contains("part 1");
  }

  @Test
  void theSourceComesWithAWarningItsPlainEngineAndItsHelpersButWithNoOtherDay() {
    Run run = ok("hint 2041 3 --level 3");

    assertThat(run.out().lines().filter(line -> line.startsWith("// ")))
        .containsExactly(
            "// aoc/year2041/Day03.java",
            "// aoc/year2041/Day03Plain.java",
            "// aoc/year2041/Heap.java",
            "// aoc/year2041/Pebble.java");
    assertThat(run.err()).contains("warning", "holds both parts", "aoc/scales/Scales.java");
  }

  @Test
  void aLastDayHasNoSecondPartToOfferOrToWarnOf() {
    assertThat(ok("hint 2041 12 --level 2").all())
        .contains("The sand.")
        .doesNotContain("part 2", "both parts");
    Run source = ok("hint 2041 12 --level 3");
    assertThat(source.out()).contains("class Sieve");
    assertThat(source.err()).isEmpty();
  }

  @Test
  void writesJson() {
    assertThat(ok("hint 2041 3 --part 2 --format json").all().strip())
        .isEqualTo(
            "{\"year\":2041,\"day\":3,\"part\":2,\"level\":1,\"text\":\"What is the product?\"}");
  }

  @Test
  void aWorkspaceWhoseSolverDoesNotCompileIsNoObstacle() throws IOException {
    Files.writeString(folder.resolve("aoc.toml"), "");
    Files.writeString(
        Files.createDirectories(folder.resolve("src/year2041")).resolve("Day03.java"), "class {");

    assertThat(ok("hint 2041 3 --format plain").all().strip())
        .isEqualTo("What do two heaps weigh?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2041 5           | there is no hint for 2041 day 5
          2041 12 --part 2 | is a last day
          2041 3 --part 3  | there is no part 3
          2041 3 --level 0 | --level must be from 1 to 3, not 0
          2041 3 --level 4 | --level must be from 1 to 3, not 4
          """)
  void refusesWhatItCannotGive(String arguments, String message) {
    Run run = aoc.run("hint " + arguments);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }
}
