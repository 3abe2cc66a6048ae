package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import org.junit.jupiter.api.Test;

/** A whole day with {@code aoc start}, in a terminal and from a pipe. */
class StartTest extends PebblesDay {
  @FullOnly
  @Test
  void goesFromALockedDayToTwoStarsInATerminal() throws Exception {
    setClock(UNLOCK.minusSeconds(8));
    try (Screen screen = new Screen(aoc, "stty -g > before; aoc start; stty -g > after")) {
      screen.see("Day03.java", "accepts your token", "Pebbles", "not solved yet");
      save(SUM, "return null;");
      screen.see("(example guess-1): 9  pass", "part 1 (profile default): 60");
      screen.type("s").see("part 1: 60", "Send it?").type("y");
      screen.see("Right!", "Part Two", "part 2 (profile default): -");
      save(
          "return 60;",
          "return java.util.Arrays.stream(input.integers()).reduce(1, (a, b) -> a * b);");
      screen.see("(example guess-2): 24  pass", "part 2 (profile default): 6000");
      screen.type("s").see("part 2: 6000", "Send it?").type("y").see("Both stars").quit();
    }
    assertThat(site.requests)
        .containsExactly(
            "GET /settings",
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
    aoc.write("aoc.toml", "");
    save("return 59;", "return null;");

    Run run = aoc.shell("sh", "printf 's\\ns\\n' | aoc start 2031 3 --yes");

    assertThat(run.out())
        .containsSubsequence("note", "expected 9, but got 59", "Wrong", "locked out for another");
    assertThat(site.posts()).hasSize(1);
  }

  @Test
  void aPipeCannotOverrideADoubt() throws Exception {
    aoc.write("aoc.toml", "");
    save("return real ? System.nanoTime() : 9;", "return null;");

    Run run = aoc.shell("sh", "printf 's\\ny\\n' | aoc start");

    assertThat(run.out()).containsSubsequence("Not sent", "when it ran again");
    assertThat(site.posts()).isEmpty();
  }

  @Test
  void loggedOutAndOfflineItStillStarts() throws Exception {
    site.close();

    Run run = aoc.shell("sh", "echo q | aoc start --profile guest");

    assertThat(run.exit()).isZero();
    assertThat(run.err())
        .contains("aoc login --profile guest", "the text and the example are missing");
    assertThat(aoc.folder.resolve("src/year2031/Day03.java")).exists();
  }
}
