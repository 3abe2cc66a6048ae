package aoc.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.cli.Sandbox.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command changes only its own part of a user's file, and one bad file stops nothing else. */
class UsersFilesTest {
  private static final String OPEN = "<!-- aoc report -->";
  private static final String CLOSE = "<!-- /aoc report -->";

  private Sandbox aoc;
  private Path readme;

  @BeforeEach
  void start(@TempDir Path folder) {
    aoc = new Sandbox(folder);
    readme = folder.resolve("README.md");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(aoc.folder.resolve(name).getParent());
    return Files.writeString(aoc.folder.resolve(name), text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The table starts at " + OPEN + ", below.\n\nKeep me.\n",
        OPEN + " marks the table.\n\nKeep me.\n\n",
        "Write `" + OPEN + "` and `" + CLOSE + "`.\n",
        "```\n" + OPEN + "\nKeep me.\n" + CLOSE + "\n```\n",
        "Like so:\n\n    " + OPEN + "\n    " + CLOSE + "\n\n",
        "> " + OPEN + "\n\n",
        "<details>\n"
      })
  void onlyTheTableChanges(String above) throws IOException {
    String below = CLOSE + "\n\nAnd " + CLOSE + " ends it.\n";
    write("README.md", above + OPEN + "\nold\n" + below);

    assertThat(aoc.run("report --readme README.md").exit()).isZero();

    assertThat(readme).hasContent(above + OPEN + "\nNo stars yet.\n" + below);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        OPEN + "\nKeep me.\n",
        CLOSE + "\nKeep me.\n" + OPEN + "\n",
        OPEN + "\nKeep me.\n" + OPEN + "\n" + CLOSE + "\n",
        "```\nA fence that never closes\n"
      })
  void doubtfulMarkersChangeNothing(String text) throws IOException {
    write("README.md", text);

    Run run = aoc.run("report --readme README.md");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("README.md", "nothing was written");
    assertThat(readme).hasContent(text);
  }

  @Test
  void aFileOfAnotherKindGetsNoTableUnlessItHasTheMarkers() throws IOException {
    Path input = write("input.txt", "199\n");
    assertThat(aoc.run("report --readme input.txt").exit()).isEqualTo(2);
    assertThat(input).hasContent("199\n");

    Path page = write("index.qmd", OPEN + "\n" + CLOSE + "\n");
    aoc.run("report --readme index.qmd");
    assertThat(page).content().contains("No stars yet.");
  }

  @Test
  void aStoreThatKnowsLessLeavesTheTableAlone() throws IOException {
    aoc.pipe("4", "input add 2021 1 -");
    aoc.run("answer set 2021 1 1 4");
    aoc.run("report --readme README.md");
    String table = Files.readString(readme);
    assertThat(aoc.run("report --readme README.md").exit()).isZero();

    Run run = aoc.run("report --readme README.md --profile other");

    assertThat(run.err()).contains("lacks a star of 2021 day 1");
    assertThat(readme).hasContent(table);
    aoc.run("report --readme README.md --profile other --force");
    assertThat(readme).content().contains("No stars yet.");
  }

  @Test
  void aTimeGoesOnlyIfItsSolverRanAgain() throws IOException {
    String source =
        "public class Y2021Day01 extends aoc.toolkit.Day {"
            + " public Object part1(aoc.api.Input input) { return %s; } }";
    aoc.pipe("4", "input add 2021 1 -");
    write("aoc.toml", "");
    write("Y2021Day01.java", source.formatted("4"));
    assertThat(aoc.run("report --readme README.md").err()).isEmpty();
    String table = Files.readString(readme);
    assertThat(table).contains("2021/day/1");

    write("Y2021Day01.java", source.formatted("typo"));
    assertThat(aoc.run("report --readme README.md").err()).contains("a time for 2021 day 1");
    write("Y2021Day01.java", source.formatted("null"));
    Files.delete(aoc.folder.resolve("aoc.toml"));
    assertThat(aoc.run("report --readme README.md").err()).contains("a time for 2021 day 1");
    assertThat(readme).hasContent(table);

    write("aoc.toml", "");
    aoc.run("report --readme README.md");
    assertThat(readme).content().contains("No stars yet.");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theModeAndTheLinksStay() throws IOException {
    Path real = write("docs/real.md", "# Mine\n");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Files.createSymbolicLink(readme, real);
    aoc.run("report --readme README.md");
    assertThat(readme).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");

    Path twin = Files.createLink(aoc.folder.resolve("twin.md"), real);
    aoc.run("report 2021 --readme README.md");
    assertThat(twin).content().contains("# Mine", OPEN, "aoc report 2021");

    Path dangling = Files.createSymbolicLink(aoc.folder.resolve("link.md"), Path.of("new.md"));
    aoc.run("report --readme link.md");
    assertThat(dangling).isSymbolicLink().content().contains(OPEN);
  }

  @Test
  void anAnswerIsAddedToAnExampleAsItsFileWasSaved() throws IOException {
    write("aoc.toml", "");
    write("examples/2021/01/a.txt", "5\n");
    Path answers = aoc.folder.resolve("examples/2021/01/a.answers");
    Files.writeString(answers, "part1 = 6  # by hand\r\n\r\n# The end\r\n", UTF_16);

    aoc.run("example add 2021 1 --part 1 --expect 5 --force");
    aoc.run("example add 2021 1 --part 2 --expect 9");

    assertThat(Files.readString(answers, UTF_16))
        .isEqualTo("part1 = 5  # by hand\r\n\r\n# The end\r\npart2 = 9\r\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"part1=-5", "part1 = \"-5\"", "part1 = -5 # by hand", "part1 = \u22125"})
  void anExamplesAnswerIsReadAsItWasMeant(String line) throws IOException {
    write("aoc.toml", "");
    write("examples/2021/01/a.txt", "-5\n");
    write("examples/2021/01/a.answers", line);

    assertThat(aoc.run("run 2021 1 --part 1 --example").out()).contains("(example a): -5  pass");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "part1 = 5\npart1 = 6",
        "part_1 = 5",
        "steps = 4",
        "part1: 5",
        "part1 = # to do",
        "part1 = \"\""
      })
  void oneBadExampleCostsOnlyItself(String answers) throws IOException {
    write("aoc.toml", "");
    write("examples/2021/01/a.txt", "5\n");
    write("examples/2021/01/a.answers", "part1 = 5");
    write("examples/2021/01/b.txt", answers.isEmpty() ? "" : "5\n");
    write("examples/2021/01/b.answers", answers.isEmpty() ? "part1 = 5" : answers);
    Path report = aoc.folder.resolve("report.xml");

    Run run = aoc.run("verify 2021 1 --junit " + report);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).containsPattern("example a part 1 +5 +pass");
    assertThat(report).content().contains("errors=\"1\"").containsPattern("b\\.(txt|answers)");
  }

  @Test
  void noEarlierReportOutlivesARunThatStops() {
    Path report = aoc.folder.resolve("report.xml");
    aoc.run("verify 2021 1 --junit " + report);
    assertThat(report).content().doesNotContain("<error");

    assertThat(aoc.run("verify --profile nobody --junit " + report).exit()).isEqualTo(2);

    assertThat(report).content().contains("<error", "did not finish");
  }

  @Test
  void aTablesCellIsStoredAsMeantOrNamed() {
    aoc.pipe("-167", "input add 2021 1 -");
    aoc.pipe("1", "input add 2021 2 -");

    Run run = aoc.pipe("2\t`1`\t1\u200b\n1\t\u2212167\t\n", "answer import - --year 2021");

    assertThat(run.err()).hasLineCount(2).contains("line 1", "cannot be an answer");
    assertThat(aoc.run("answer list --format plain").out())
        .isEqualTo("default\t2021\t1\t1\tconfirmed\t-167\n");
  }
}
