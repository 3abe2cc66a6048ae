package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What programs print, and what of it may be recorded. The gate is the one that submit uses. */
@FullOnly
class DoubtfulAnswersTest extends EndToEnd {
  private void addProgram(String script) throws Exception {
    aoc.write("day.sh", script);
    aoc.write(
        "aoc.toml",
        "[[program]]\nname = 'sh'\nyear = 2026\nday = 1\nparts = [1]\ncommand = ['sh', 'day.sh']\n");
    aoc.ok("input add 2026 1", aoc.write("in.txt", "real"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      echo None                        | cannot be an answer
      echo Part 1: 5                   | cannot be an answer
      printf '42\\0'                   | cannot be an answer
      echo $$                          | when it ran again
      """)
  void areNotRecorded(String script, String reason) throws Exception {
    addProgram(script);

    Run run = aoc.run("answer record");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains(reason, "--force");
    assertThat(aoc.ok("answer list --format plain").out()).isEmpty();
  }

  @Test
  void aSolverThatFailsItsExampleIsRecordedOnlyByForce() throws Exception {
    addProgram("echo 5.0");
    aoc.ok("example add 2026 1 --part 1 --expect 4", aoc.write("small.txt", "small"));

    assertThat(aoc.run("answer record").out())
        .contains("sh fails example-1: expected 4, but got 5");
    aoc.ok("answer record --force");
    assertThat(aoc.ok("answer list --format plain").out()).endsWith("recorded\t5\n");
  }

  @Test
  void aProgramsChildDoesNotHoldUpItsAnswer() throws Exception {
    addProgram("sleep 300 & echo 5; sleep 0.5");

    assertThat(aoc.ok("run 2026 1 --timeout 20 --format plain").out()).isEqualTo("5\n");
  }

  @Test
  void controlCharactersAndPicturesAreShownOnceAndAsText() throws Exception {
    addProgram("printf '\\033]0;title'");
    assertThat(aoc.ok("run 2026 1").out()).contains("\\u001b]0;title").doesNotContain("\033");

    addProgram("for row in 1 2 3 4 5; do echo '#.##'; done; echo '##.#'");
    aoc.ok("answer set 2026 1 1 AB");
    assertThat(aoc.run("verify 2026 --junit report.xml").out()).containsOnlyOnce("##.#");
    assertThat(aoc.folder.resolve("report.xml"))
        .content()
        .contains(">expected AB, but got a picture</failure>");
  }

  @Test
  void aBundledEngineDoesNotCoverForAnEmptySolver() throws Exception {
    aoc.ok("new 2020 1");
    aoc.ok("input add 2020 1", aoc.write("in.txt", "2000\n20\n1000\n1001\n19\n"));
    aoc.ok("answer set 2020 1 1 40000");

    assertThat(aoc.run("verify 2020 1 --strict").exit()).isEqualTo(1);
    aoc.ok("verify 2020 1 --strict --engine bundled");
  }
}
