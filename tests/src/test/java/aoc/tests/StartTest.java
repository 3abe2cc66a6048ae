package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.tests.Aoc.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A player's day against a site on loopback, whose text is all invented. */
class StartTest extends EndToEnd {
  private static final Instant UNLOCK = Instant.parse("2031-12-03T05:00:00Z");
  private static final List<String> ANSWERS = List.of("60", "6000");
  private static final List<String> PARTS =
      List.of(
          """
      <h2>--- Day 3: Pebbles ---</h2><p>The heaps are listed by weight. For example:</p><pre><code>2\n3\n4\n</code></pre>
      <p>In this example, they weigh <code><em>9</em></code> in all.</p><p><em>What do your heaps weigh?</em></p>""",
          """
      <h2>--- Part Two ---</h2><p>Now multiply. In the example above, that gives <code><em>24</em></code>.</p><p><em>What is the product?</em></p>""");

  private InventedSite site;

  @BeforeEach
  void openSite() throws Exception {
    site = new InventedSite(aoc, "10\n20\n30\n", PARTS, ANSWERS);
  }

  @AfterEach
  void closeSite() {
    site.close();
  }

  @FullOnly
  @Test
  void goesFromALockedDayToTwoStarsInATerminal() throws Exception {
    assumeTrue(
        aoc.shell("sh", "script --version").out().contains("util-linux"),
        "util-linux's script gives the pseudo-terminal");
    setClock(UNLOCK.minusSeconds(8));
    aoc.environment.put("TERM", "xterm");
    aoc.environment.put("NO_COLOR", "1");
    Aoc.Running terminal =
        aoc.open(
            List.of(
                "script", "-qefc", "stty -g > before; aoc start; stty -g > after", "/dev/null"));
    try {
      see(terminal, "not solved yet");
      save("return java.util.Arrays.stream(input.integers()).sum();", "return null;");
      see(terminal, "part 1 (profile default): 60");
      submit(terminal, "part 1: 60");
      see(terminal, "part 2 (profile default): -");
      save(
          "return 60;",
          "return java.util.Arrays.stream(input.integers()).reduce(1, (a, b) -> a * b);");
      see(terminal, "part 2 (profile default): 6000");
      submit(terminal, "part 2: 6000");
      see(terminal, "Both stars");
      terminal.type("q");

      Run run = terminal.finish();
      assertThat(run.exit()).isZero();
      assertThat(run.out())
          .containsSubsequence(
              "Day03.java",
              "Pebbles",
              "(example guess-1): 9  pass",
              "Right!",
              "Part Two",
              "(example guess-2): 24  pass");
    } finally {
      terminal.process().destroy();
    }
    assertThat(site.requests)
        .containsExactly(
            "GET /2031/day/3/input",
            "GET /2031/day/3",
            "POST /2031/day/3/answer",
            "GET /2031/day/3",
            "POST /2031/day/3/answer");
    assertThat(aoc.folder.resolve("after")).hasSameTextualContentAs(aoc.folder.resolve("before"));

    aoc.write(
        "README.md", "# Mine\r\n<!-- aoc report -->\r\nold\r\n<!-- /aoc report -->\r\nThanks.\r\n");
    aoc.ok("report --readme README.md");
    assertThat(aoc.folder.resolve("README.md"))
        .content(UTF_8)
        .startsWith("# Mine\r\n")
        .endsWith("-->\r\nThanks.\r\n")
        .containsPattern("\\| \\[3]\\S+ \\| \u2b50\u2b50 \\| [\\d.]+ .?s \\| [\\d.]+ .?s \\|\r\n")
        .doesNotContain("old", "6000");
  }

  @Test
  void fromAPipeAWrongAnswerShowsTheLockOutAndAFailedGuessBlocksNothing() throws Exception {
    setClock(UNLOCK.plusSeconds(60));
    aoc.write("aoc.toml", "");
    save("return 59;", "return null;");

    Run run = aoc.shell("sh", "printf 's\\ns\\n' | aoc start 2031 3 --yes");

    assertThat(run.out())
        .containsSubsequence("note", "expected 9, but got 59", "Wrong", "locked out for another");
    assertThat(site.posts()).hasSize(1);
  }

  @Test
  void loggedOutAndOfflineItStillStarts() throws Exception {
    setClock(UNLOCK.plusSeconds(60));
    site.close();

    Run run = aoc.shell("sh", "echo q | aoc start --profile guest");

    assertThat(run.exit()).isZero();
    assertThat(run.err())
        .contains("aoc login --profile guest", "the text and the example are missing");
    assertThat(aoc.folder.resolve("src/year2031/Day03.java")).exists();
  }

  private void setClock(Instant now) {
    aoc.environment.put("AOC_CLOCK_OFFSET", "" + Duration.between(Instant.now(), now).toSeconds());
  }

  private void save(String part1, String part2) throws IOException {
    aoc.write(
        "src/year2031/Day03.java",
        "package year2031; import aoc.api.*; public class Day03 extends aoc.toolkit.Day { public Object part1(Input input) { %s } public Object part2(Input input) { %s } }"
            .formatted(part1, part2));
  }

  private static void submit(Aoc.Running terminal, String answer) throws Exception {
    terminal.type("s");
    see(terminal, answer + "\r\nSend it?");
    terminal.type("y");
  }

  private static void see(Aoc.Running terminal, String text) throws Exception {
    Aoc.await(() -> Files.readString(terminal.out()).replace("\r\033[K", "").contains(text));
  }
}
