package aoc.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code aoc new --language} writes. {@code LanguagesTest} runs it. */
class NewLanguageTest {
  private static final String OWN_ENTRY =
      """
      [[program]]
      name = "python"
      year = 2031
      files = "mine/{day}.py"
      command = ["python3", "{file}"]
      """;

  @TempDir Path folder;
  private Sandbox aoc;

  @BeforeEach
  void prepare() {
    aoc = new Sandbox(folder);
  }

  private void ok(String line) {
    Sandbox.Run run = aoc.run(line);
    assertThat(run.exit()).as(run.all()).isZero();
  }

  private String manifest() throws IOException {
    return Files.readString(folder.resolve("aoc.toml"));
  }

  @Test
  void laterDaysFollowTheFirstWithOneEntryForEachYear() throws IOException {
    ok("new 2031 1 --language python");
    ok("new 2031 1 --generator");
    ok("new 2031 2");
    ok("new 2032 1");

    assertThat(folder.resolve("python/2031/day02.py")).content(UTF_8).startsWith("import");
    assertThat(folder.resolve("python/2032/day01.py")).exists();
    assertThat(folder.resolve("src/year2031/Day01Generator.java")).exists();
    assertThat(manifest().lines().filter(line -> line.matches("(language|year) = .*")))
        .containsExactly("language = \"python\"", "year = 2031", "year = 2032");
  }

  @Test
  void aJavaWorkspaceStaysOne() {
    ok("new 2031 1");
    ok("new 2031 3 --language python");
    ok("new 2031 2");

    assertThat(folder.resolve("src/year2031/Day02.java")).exists();
  }

  @Test
  void aVariantGetsAFileAndAnEntryOfItsOwn() throws IOException {
    ok("new 2031 1 --language python");
    ok("new 2031 1 --variant slow-path");

    assertThat(folder.resolve("python/2031/day01_slow_path.py")).exists();
    assertThat(manifest()).contains("name = \"slow-path\"", "day{dd}_slow_path.py");
  }

  @Test
  void theUsersOwnEntrySaysWhereTheFileGoes() throws IOException {
    String own = OWN_ENTRY.replace("\n", "\r\n");
    Files.writeString(folder.resolve("aoc.toml"), own);

    ok("new 2031 3 --language python");

    assertThat(folder.resolve("mine/3.py")).exists();
    assertThat(manifest()).endsWith("language = \"python\"\r\n\r\n" + own);
  }

  @Test
  void aDayThatTheUsersEntryLeavesOutGetsItsOwn() throws IOException {
    Files.writeString(folder.resolve("aoc.toml"), OWN_ENTRY + "days = [1, 2]");

    ok("new 2031 3 --language python");

    assertThat(manifest())
        .contains("days = [1, 2]\n\n[[program]]\nname = \"python\"\nyear = 2031\nday = 3\n");
  }

  @Test
  void nothingIsOverwritten() throws IOException {
    ok("new 2031 1 --language python");
    String before = manifest();
    Path day = Files.writeString(folder.resolve("python/2031/day01.py"), "mine");

    assertThat(aoc.run("new 2031 1").err()).contains("day01.py already exists");
    assertThat(day).hasContent("mine");
    assertThat(manifest()).isEqualTo(before);
  }

  @Test
  void aFaultyManifestIsNamedAndNothingIsWritten() throws IOException {
    Files.writeString(folder.resolve("aoc.toml"), "program = 3\n");

    assertThat(aoc.run("new 2031 1 --language python").err()).contains("aoc.toml: line 1");
    assertThat(folder.resolve("python")).doesNotExist();
  }

  @Test
  void anUnknownLanguageSaysHowToAddOne() {
    assertThat(aoc.run("new 2031 1 --language pyton").err())
        .contains("did you mean 'python'?", "Day.NAME.template");
    assertThat(aoc.run("new 2031 1 --language python --generator").exit()).isEqualTo(2);
    assertThat(folder.resolve("aoc.toml")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "files = '{dd}.sh'; command = ['sh'] | a line '---'",
        "files = '{dd}.sh'; comand = ['sh']; --- | line 2, column 1: unknown key 'comand'",
        "files = '{dd}.sh'; --- | needs either 'command' or 'main'",
        "files = '{dd}.sh'; command = ['sh']; [part1]; line = 1; --- | with dots",
        "files = 'one.sh'; command = ['sh']; --- | with {day} or {dd} in it",
        "files = '../{dd}.sh'; command = ['sh']; --- | inside the workspace"
      })
  void aFaultyTemplateIsNamedAndNothingIsWritten(String template, String complaint)
      throws IOException {
    Files.writeString(folder.resolve("Day.sh.template"), template.replace("; ", "\n"));

    Sandbox.Run run = aoc.run("new 2031 1 --language sh");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("Day.sh.template: ", complaint);
    assertThat(folder.resolve("aoc.toml")).doesNotExist();
  }
}
