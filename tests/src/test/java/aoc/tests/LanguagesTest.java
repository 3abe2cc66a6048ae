package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Days that were started in another language than Java, run for real. */
@FullOnly
class LanguagesTest extends EndToEnd {
  private void assumeInstalled(String program) throws Exception {
    assumeTrue(aoc.shell("sh", program + " --version").exit() == 0, program + " is needed");
  }

  @Test
  void aPythonDayIsUnsolvedUntilItReturnsSomething() throws Exception {
    assumeInstalled("python3");
    aoc.ok("new 2026 1 --language python");
    aoc.ok("input add 2026 1", Files.writeString(aoc.scratch.resolve("in"), "21\n"));
    assertThat(aoc.ok("run 2026 1").out()).contains("not solved yet");

    Path day = aoc.folder.resolve("python/2026/day01.py");
    Files.writeString(
        day,
        Files.readString(day)
            .replaceFirst("return None", "print(7, end=''); return 2 * int(text)"));

    assertThat(aoc.ok("run 2026 1 --part 1 --format plain").out()).isEqualTo("42\n");
  }

  @Test
  void startWritesAndRunsTheNextDayInTheWorkspacesLanguage() throws Exception {
    assumeInstalled("python3");
    aoc.ok("new 2030 1 --language python");
    Duration ahead = Duration.between(Instant.now(), Instant.parse("2031-12-03T06:00:00Z"));
    aoc.environment.put("AOC_CLOCK_OFFSET", "" + ahead.toSeconds());

    try (InventedSite site = new InventedSite(aoc, "1\n", List.of("<p>Count.</p>"), List.of("1"))) {
      Run run = aoc.shell("sh", "aoc start 2031 3 < /dev/null");

      assertThat(run.out()).contains("Wrote python/2031/day03.py", "not solved yet");
      assertThat(site.posts()).isEmpty();
    }
    assertThat(aoc.folder.resolve("src")).doesNotExist();
  }

  @Test
  void aWorkspaceWhoseOwnEntryIsPythonGoesOnInPython() throws Exception {
    aoc.write("d1.py", "print(1)");
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        name = "python"
        year = 2026
        files = "d{day}.py"
        command = ["python3", "{file}", "{part}"]
        """);

    assertThat(aoc.ok("new 2026 2").out()).contains("Wrote d2.py");
    assertThat(aoc.folder.resolve("src")).doesNotExist();
  }

  @Test
  void onlyAnUntouchedJavaDayMakesWayForPython() throws Exception {
    aoc.ok("new 2026 1");
    aoc.ok("new 2026 2");
    Path begun = aoc.folder.resolve("src/year2026/Day02.java");
    Files.writeString(begun, Files.readString(begun) + "// Mine.");

    assertThat(aoc.ok("new 2026 1 --language python").out()).contains("Removed");
    assertThat(aoc.ok("new 2026 2 --language python").out()).contains("still runs by default");
    assertThat(begun).content().endsWith("// Mine.");
    assertThat(begun.resolveSibling("Day01.java")).doesNotExist();
  }

  @Test
  void theHomeFolderDoesNotBecomeAWorkspace() throws Exception {
    aoc.environment.put("HOME", aoc.folder.toString());

    assertThat(aoc.run("new 2026 1").err()).contains("home folder");
    assertThat(aoc.folder).isEmptyDirectory();
  }

  @Test
  void anotherLanguageNeedsOnlyATemplate() throws Exception {
    assumeInstalled("perl");
    aoc.write(
        "Day.perl.template",
        """
        files = "perl/{year}/day{dd}.pl"
        command = ["perl", "{file}", "{part}"]
        ---
        print <STDIN> * $ARGV[0] + {{day}};
        """);
    aoc.ok("new 2026 3 --language perl");
    aoc.ok("input add 2026 3", Files.writeString(aoc.scratch.resolve("in"), "20\n"));

    assertThat(aoc.ok("run 2026 3 --format plain").out()).isEqualTo("23\n43\n");
  }
}
