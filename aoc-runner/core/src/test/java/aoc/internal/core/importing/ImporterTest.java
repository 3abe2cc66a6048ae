package aoc.internal.core.importing;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.store.Guesses;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImporterTest {
  private static final String TOKEN = "53616c7465645f5f".repeat(6);
  private static final PuzzleId DAY = new PuzzleId(2021, 7);

  @TempDir Path folder;
  @TempDir Path home;

  private void file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private Importer.Outcome run(int year, boolean dryRun) {
    return new Importer(Store.open(home), profile("default"), false, dryRun)
        .run(Survey.of(folder, year));
  }

  private Profile profile(String name) {
    return Store.open(home).profile(name);
  }

  private List<String> answers(String name) {
    return profile(name).answers().of(DAY).values().stream().map(KnownAnswer::value).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "day07.txt,2021",
    "7.txt,2021",
    "day7/input,2021",
    "Day_07/input.txt,2021",
    "input07.txt,2021",
    "07-whales/input.txt,2021",
    "2021/07.in,0",
    "2021/solutions/day07/input.txt,0",
    "aoc2021/day07/src/input.txt,0",
    "input/2021/day7.txt,0",
    "2021_07.txt,0",
    "2021_07_input.txt,0"
  })
  void placesAFileByItsPath(String name, int year) throws IOException {
    file(name, " x \n");
    run(year, false);
    assertThat(profile("default").inputs().require(DAY).text()).isEqualTo(" x \n");
  }

  @Test
  void readsTheTemplateOfFspoettel() throws IOException {
    file(".cargo/config.toml", "[env]\nAOC_YEAR = \"2021\"\n");
    file("data/inputs/07.txt", "real");
    file("data/inputs/08.txt", "");
    file("data/examples/07.txt", "example");
    assertThat(run(0, false).skipped())
        .extracting(Survey.Remark::reason)
        .containsExactlyInAnyOrder("an example", "the file is empty");
    assertThat(profile("default").inputs().puzzles()).containsExactly(DAY);
  }

  @Test
  void keepsAocdAccountsApartWithTheirAnswersAndGuesses() throws IOException {
    file("token", TOKEN + " # mine");
    file("token2id.json", "{\"" + TOKEN + "\": \"github.a b.c.12\"}");
    file("github.a b.c.12/2021_07_input.txt", "first");
    file("github.a b.c.12/2021_07a_answer.txt", "11\n");
    file(
        "github.a b.c.12/2021_07_post.json",
        """
        [{"part":"b","value":"90","message":"That's not the right answer; your answer is too high."},
         {"part":"b","value":"33","message":"You gave an answer too recently"},
         {"part":"b","value":"22","message":"That's the right answer!"}]""");
    file("reddit.x.34/2021_07_input.txt", "second");
    file("reddit.x.34/2021_07a_bad_answers.txt", "5 That's not the right answer.\n");
    assertThat(run(0, false).toString()).doesNotContain(TOKEN);
    assertThat(answers("default")).containsExactly("11", "22");
    assertThat(profile("default").account().read()).contains("12");
    assertThat(profile("default").guesses().of(DAY))
        .extracting(Guesses.Guess::value)
        .containsExactly("90");
    assertThat(profile("reddit.x.34").inputs().require(DAY).text()).isEqualTo("second\n");
    assertThat(profile("reddit.x.34").guesses().of(DAY)).hasSize(1);
  }

  @Test
  void neverShowsTheTokensThatNameOldAocdFolders() throws IOException {
    file(TOKEN + "/2021/7.txt", "oldest");
    file(TOKEN + "/2021/7a_answer.txt", "1");
    file(TOKEN + "/stray.txt", "?");
    file("shortsecret/2021_07_input.txt", "older");
    file(
        ".aocd_memo.json",
        "{\"https://example.invalid/2021/day/8/input?session=" + TOKEN + "\": \"memo\"}");
    Importer.Outcome outcome = run(0, false);
    assertThat(outcome.taken()).hasSize(3);
    assertThat(outcome.toString()).doesNotContain(TOKEN, "shortsecret");
    assertThat(Store.open(home).profiles())
        .extracting(Profile::name)
        .containsExactly("aocd-1", "aocd-2");
    assertThat(answers("aocd-1")).containsExactly("1");
  }

  @Test
  void neverRelabelsADayOrAYear() throws IOException {
    file(".cargo/config.toml", "AOC_YEAR = \"2022\"");
    file("day01.txt", "of 2022");
    file("2021/day05/input1.txt", "not day 1");
    file("2021/2021_07_input.txt", "x");
    file("2020/2020_07_input.txt", "y");
    assertThat(run(2021, false).unplaced()).hasSize(1);
    assertThat(profile("default").inputs().puzzles()).containsExactly(DAY);
  }

  @Test
  void takesAnInputThatLiesAmongTests() throws IOException {
    file("src/test/resources/day7_input.txt", "1\n".repeat(2000));
    file("src/test/resources/day7_test_input.txt", "1\n");
    file("tests/day8.txt", "12345\n".repeat(2000));
    file("tests/day9.txt", "small");
    file("src/test/resources/day10_input.txt", "example");
    file("z/day10.txt", "real");
    assertThat(run(2021, false).taken())
        .extracting(Importer.Taken::file)
        .containsExactly("src/test/resources/day7_input.txt", "tests/day8.txt", "z/day10.txt");
  }

  @Test
  void takesTheAnswersThatAocKtKeepsBesideAnInput() throws IOException {
    file("inputs/aockt/y2021/d07/input.txt", "x");
    file("inputs/aockt/y2021/d07/solution_part1.txt", "11\r\n");
    file("inputs/aockt/y2021/d07/solution_part2.txt", "22");
    assertThat(run(0, false).unplaced()).isEmpty();
    assertThat(answers("default")).containsExactly("11", "22");
  }

  @Test
  void namesStandInsAndGoesOn() throws IOException {
    String locked = "\0GITCRYPT\0" + "x".repeat(48);
    file("day06.txt", locked);
    file("day07/input.txt", "x");
    file("day07/solution_part1.txt", locked);
    Files.createSymbolicLink(folder.resolve("day08.txt"), Path.of("gone"));
    assertThat(run(2021, false).skipped())
        .extracting(Survey.Remark::reason)
        .hasSize(3)
        .allMatch(reason -> reason.contains("git-crypt") || reason.contains("link"));
    assertThat(profile("default").inputs().puzzles()).containsExactly(DAY);
    assertThat(answers("default")).isEmpty();
  }

  @Test
  void placesNeitherOfTwoRivalFiles() throws IOException {
    file("a/day07.txt", "one");
    file("b/day07.txt", "two");
    assertThat(run(2021, false).unplaced()).hasSize(2);
    assertThat(profile("default").inputs().puzzles()).isEmpty();
  }

  @Test
  void aDryRunWritesNothingAndAConflictReplacesNothing() throws IOException {
    file("day07.txt", "one");
    assertThat(run(2021, true).taken()).hasSize(1);
    assertThat(home).isEmptyDirectory();
    run(2021, false);
    file("day07.txt", "two");
    assertThat(run(2021, false).conflicts()).hasSize(1);
    assertThat(profile("default").inputs().require(DAY).text()).isEqualTo("one\n");
  }
}
