package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Steps by which a wrong solver could get a good verdict, or a bundled answer could get out. */
class VerdictCasesTest extends EndToEnd {
  /** Depths for 2021 day 1. Eight rise, and so do six sums of three. */
  private static final String DEPTHS = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

  private static final List<String> PAGE = List.of("<h2>One</h2>", "<h2>Two</h2>");

  private void addDay(int year, int day, String part1) throws Exception {
    aoc.write("aoc.toml", "");
    aoc.write(
        "src/year%d/Day%02d.java".formatted(year, day),
        """
        package year%d;
        public class Day%02d extends aoc.toolkit.Day {
          public Object part1(aoc.api.Input input) { %s }
        }"""
            .formatted(year, day, part1));
  }

  private void addInput(String puzzle, String text) throws Exception {
    aoc.ok("input add " + puzzle, aoc.write("in.txt", text));
  }

  @Test
  void bundledPassesDoNotCoverForABrokenSolver() throws Exception {
    addDay(2021, 1, "return -1;");

    for (String line : List.of("verify", "verify --strict")) {
      Run run = aoc.run(line);
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out()).contains("FAILED: 1 fail, 1 skipped");
    }
  }

  @Test
  void verifyNamesWhatItDidNotCheck() throws Exception {
    assertThat(aoc.ok("verify 2021 1").out()).contains("Only bundled engines were checked");
    addDay(2026, 1, "return 7;");
    addDay(2026, 2, "return 7;");
    aoc.ok("example add 2026 1 --part 1 --expect 7", aoc.write("small.txt", "small"));

    assertThat(aoc.ok("verify").out())
        .contains("no real input checked your 2026 day 1 part 1", "2026 day 2 part 1");
    assertThat(aoc.run("verify --strict").exit()).isEqualTo(1);
    assertThat(aoc.run("verify 2021 1").out()).contains("none of your engines", "FAILED");
  }

  @Test
  void noOtherEngineCoversForOneThatDeclinesTheRealInput() throws Exception {
    addDay(2021, 1, "if (input.lines().size() == 1) { return 0; } return null;");
    aoc.ok("example add 2021 1 --part 1 --expect 0", aoc.write("small.txt", "1"));
    addInput("2021 1", DEPTHS);
    aoc.ok("answer set 2021 1 1 8");

    Run run = aoc.run("verify 2021 1 --strict --engine all");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("no real input checked your 2021 day 1 part 1 (workspace)", "1 known answer");
  }

  @Test
  void anAnswerThatTheSiteRejectedFails() throws Exception {
    try (InventedSite site = new InventedSite(aoc, "x\n", PAGE, List.of("5", "6"))) {
      site.rejection = "That's not the right answer; your answer is too high.";
      aoc.environment.put("AOC_CLOCK_OFFSET", "" + 20L * 365 * 24 * 3600);
      addDay(2026, 1, "return 999;");
      aoc.run("submit 2026 1 --yes");

      for (String line : List.of("run 2026 1", "verify", "answer record --force")) {
        Run run = aoc.run(line);
        assertThat(run.exit()).as(line).isEqualTo(1);
        assertThat(run.out()).contains("999 is too high");
      }
    }
  }

  @Test
  void aRecordedAnswerDoesNotSilenceTheBundledSolver() throws Exception {
    try (InventedSite site = new InventedSite(aoc, DEPTHS, PAGE, List.of("8", "6"))) {
      addDay(2021, 1, "return 7;");
      addInput("2021 1", DEPTHS);
      assertThat(aoc.ok("answer record --force").out()).contains("recorded from 1 engine");

      Run run = aoc.run("submit 2021 1 --yes");

      assertThat(run.out()).contains("Not sent", "too low").doesNotContain("8");
      assertThat(site.posts()).isEmpty();
    }
  }

  @Test
  void submitLearnsPartOnesAnswerFromThePageFirst() throws Exception {
    try (InventedSite site = new InventedSite(aoc, "x\n", PAGE, List.of("5", "6"))) {
      site.stars = 1;
      aoc.environment.put("AOC_CLOCK_OFFSET", "" + 20L * 365 * 24 * 3600);
      aoc.write(
          "aoc.toml", "[[program]]\nname = 'e'\nyear = 2026\nday = 1\ncommand = ['echo', '5']\n");

      assertThat(aoc.run("submit 2026 1 --part 2 --yes").out())
          .contains("5 is the answer to part 1");
      assertThat(site.posts()).isEmpty();
    }
  }

  @Test
  void aGuessedExampleThatTheBundledSolverConfirmsStopsNothing() throws Exception {
    // The real program adds the 12 and the 2 that part 1 puts in; the page's would give 24.
    String real = "1,0,0,3,1,1,2,0,99,0,0,0,0";
    String page =
        """
        <h2>Sums</h2><p>For example:</p><pre><code>1,0,0,3,2,1,2,0,99,0,0,0,0\n</code></pre>
        <p>In this example, that leaves <code><em>24</em></code>.</p><p><em>What is left?</em></p>""";
    try (InventedSite site =
        new InventedSite(aoc, real + "\n", List.of(page, "<h2>Two</h2>"), List.of("14", "6"))) {
      addDay(2019, 2, "return 14;");
      assertThat(aoc.ok("example fetch 2019 2 --format json").out()).contains("\"confirmed\":true");

      Run run = aoc.shell("sh", "echo s | aoc start 2019 2 --yes");

      assertThat(run.out()).contains("Right!");
      assertThat(run.err()).contains("misses example guess-1: expected 24, but got 14");
      assertThat(site.posts()).hasSize(1);
    }
  }

  @Test
  void theBundledSolverIsAskedWhateverEngineIsNamed() throws Exception {
    addDay(2020, 17, "return 7;");
    addInput("2020 17", "##\n#.\n");

    Run run = aoc.run("verify 2020 17 --engine workspace");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).containsPattern("default part 1 +\\? +DISAGREE");
  }

  @Test
  void anInputThatTheBundledSolverRefusesIsNotRecorded() throws Exception {
    addDay(2021, 2, "return 15;");
    addInput("2021 2", "forward 5\ndown 3\nforw");

    Run run = aoc.run("answer record");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("not recorded", "probably damaged", "line 3");
    assertThat(aoc.ok("run 2021 2 --part 1").out()).contains("probably damaged");
    assertThat(aoc.ok("answer list --format plain").out()).isEmpty();
  }

  @Test
  void outsideTheWorkspaceAPlayerSeesAndSendsNoBundledAnswer() throws Exception {
    addInput("2021 1", DEPTHS);
    assertThat(aoc.ok("run 2021 1 --format plain").out()).isEqualTo("8\n6\n");

    try (InventedSite site = new InventedSite(aoc, DEPTHS, PAGE, List.of("8", "6"))) {
      assertThat(aoc.ok("run 2021 1 --format plain").out()).isEmpty();
      assertThat(aoc.run("submit 2021 1 --yes --force").out()).contains("not your solver");
      aoc.ok("answer record --reveal");
      assertThat(aoc.run("submit 2021 1 --yes --force").out()).contains("not your solver");
      assertThat(site.posts()).isEmpty();
    }
  }

  @Test
  void hidingIsTheDefaultAndAMisspeltKeyIsAnError() throws Exception {
    addInput("2021 1", DEPTHS);
    aoc.write("aoc.toml", "");
    assertThat(aoc.ok("run 2021 1 --format plain").out()).isEmpty();

    aoc.write("aoc.toml", "spoiler = false\n");
    Run misspelt = aoc.run("run 2021 1 --format plain");
    assertThat(misspelt.exit()).isNotZero();
    assertThat(misspelt.out()).isEmpty();
    assertThat(misspelt.err()).contains("did you mean 'spoilers'");

    aoc.write("aoc.toml", "spoilers = true\n");
    assertThat(aoc.ok("run 2021 1 --format plain").out()).isEqualTo("8\n6\n");
  }

  @Test
  void aWrongKnownAnswerDoesNotDrawOutTheBundledOne() throws Exception {
    addInput("2021 2", "forward 77\ndown 13\n");
    aoc.ok("answer set 2021 2 1 2000");

    Run run = aoc.run("verify 2021 2 --junit report.xml");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out() + run.err() + Files.readString(aoc.folder.resolve("report.xml")))
        .doesNotContain("1001");
    assertThat(aoc.run("verify 2021 2 --reveal").out()).contains("expected 2000, but got 1001");
  }

  @Test
  void partTwosParametersWaitForTheFirstStar() throws Exception {
    aoc.write("aoc.toml", "");
    assertThat(aoc.ok("list 2021 6").out()).doesNotContain("256");

    addInput("2021 6", "8\n");
    aoc.ok("answer set 2021 6 1 768");
    assertThat(aoc.ok("list 2021 6").out()).contains("In part 2: 256");
  }

  @ParameterizedTest
  @CsvSource({"'', false", "static, false", "'', true", "static, true"})
  void partTwoNeverSeesWhatPartOneLeftBehind(String modifier, boolean inJar) throws Exception {
    String source =
        """
        import aoc.api.*;
        public class Sums implements Solver {
          %s long sum;
          public PuzzleId puzzle() { return new PuzzleId(2026, 1); }
          public Answer part1(Input input) { return Answer.of(sum += 6); }
          public Answer part2(Input input) { return Answer.of(sum += 10); }
        }"""
            .formatted(modifier);
    if (inJar) {
      Path jar = aoc.scratch.resolve("sums.jar");
      aoc.ok(
          "plugin add", Jars.build(jar, Map.of("Sums", source), "aoc.api.Solver", List.of("Sums")));
    } else {
      aoc.write("aoc.toml", "");
      aoc.write("Sums.java", source);
    }
    addInput("2026 1", "x");

    assertThat(aoc.ok("run 2026 1 --format plain").out()).isEqualTo("6\n10\n");
    assertThat(aoc.ok("run 2026 1 --part 2 --format plain").out()).isEqualTo("10\n");
    assertThat(aoc.ok("answer record --format plain").out()).contains("\t2\t10\trecorded");
    assertThat(aoc.ok("verify --strict --format plain").out()).isEqualTo("6\n10\n");
  }
}
