package aoc.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.Sandbox.Run;
import aoc.internal.store.Guesses.Guess;
import aoc.internal.store.Guesses.Hint;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Sample;
import aoc.internal.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packs between two computers, which have the same key unless a test says otherwise. */
class PackTest {
  private static final PuzzleId FIRST = new PuzzleId(2021, 1);
  private static final PuzzleId SECOND = new PuzzleId(2026, 2);

  private Sandbox desk;
  private Sandbox laptop;
  private Path pack;

  @BeforeEach
  void packTheDesk(@TempDir Path folder) {
    desk = new Sandbox(folder.resolve("desk"));
    laptop = new Sandbox(folder.resolve("laptop"));
    pack = folder.resolve("aoc.age");
    desk.pipe("1\n2\n", "input add 2021 1 -");
    desk.run("answer set 2021 1 1 11");
    assertThat(desk.run("pack " + pack).err()).contains("Making your key");
    laptop.environment.put("AOC_KEY", desk.run("key").out());
  }

  private static Store store(Sandbox computer) {
    return Store.open(computer.folder.resolve("store"));
  }

  private static String answer(Sandbox computer, Part part) {
    return computer.profile().answers().of(FIRST).get(part).value();
  }

  @Test
  void aPackOfFormatOneOpensWhole() throws IOException {
    Path released = Path.of("src/test/resources/pack-format-1").toAbsolutePath();
    laptop.environment.put("AOC_KEY", Files.readString(released.resolve("key.txt")));

    assertThat(laptop.run("unpack " + released.resolve("aoc.age")).exit()).isZero();

    assertThat(laptop.profile().inputs().require(FIRST).text()).isEqualTo("199\n200\n208\n210\n");
    assertThat(laptop.profile().inputs().requireBytes(SECOND))
        .asString(UTF_8)
        .isEqualTo("5\r\n4\r\n");
    assertThat(laptop.profile().answers().of(FIRST).values())
        .extracting(known -> known.standing() + " " + known.value())
        .containsExactly("confirmed 3", "recorded 1");
    assertThat(laptop.profile().guesses().of(SECOND))
        .containsExactly(new Guess(Part.ONE, Hint.TOO_HIGH, "77"));
    assertThat(laptop.profile().account().read()).contains("1234");
    Sample example = store(laptop).examples().of(SECOND).get(0);
    assertThat(example.input().text()).isEqualTo("1\n2\n");
    assertThat(example.input().parameters()).isEqualTo(Map.of("steps", "6"));
    assertThat(example.answers()).isEqualTo(Map.of(Part.ONE, "3"));
  }

  @Test
  void packingFromAStoreThatKnowsLessLosesNothing() {
    laptop.pipe("7\n", "input add 2026 2 -");
    assertThat(laptop.run("pack " + pack).out()).contains("2 inputs, 1 answer");

    assertThat(desk.run("unpack " + pack).exit()).isZero();
    assertThat(desk.profile().inputs().require(SECOND).text()).isEqualTo("7\n");
    assertThat(laptop.run("unpack " + pack).exit()).isZero();
    assertThat(answer(laptop, Part.ONE)).isEqualTo("11");
  }

  @Test
  void theFileIsLeftAsItIsUnlessThereIsNews() throws IOException {
    desk.profile().guesses().add(FIRST, new Guess(Part.TWO, Hint.WRONG, "5"));
    store(desk).examples().guess(FIRST, "3\n", Part.TWO, "4");
    desk.pipe("5\n", "example add 2021 1 - --part 1 --expect 6");
    assertThat(desk.run("pack " + pack).out()).contains("now holds", "2 examples");
    byte[] before = Files.readAllBytes(pack);

    laptop.run("unpack " + pack);

    for (Sandbox computer : List.of(desk, laptop)) {
      assertThat(computer.run("pack " + pack).out()).contains("unchanged");
      assertThat(pack).hasBinaryContent(before);
    }
    assertThat(store(laptop).examples().of(FIRST))
        .extracting(Sample::name)
        .containsExactlyInAnyOrder("guess-2", "example-1");
  }

  @Test
  void aScopeLimitsWhatGoesIn() {
    desk.pipe("7\n", "input add 2026 2 -");
    assertThat(desk.run("pack " + pack + " 2021").out()).contains("unchanged");
    assertThat(desk.run("pack " + pack + " 2026 2").out()).contains("2 inputs");
  }

  @Test
  void aProfileOrScopeWithNothingInItIsASlip() {
    assertThat(desk.run("pack " + pack + " --profile typo").exit()).isEqualTo(2);
    assertThat(desk.run("pack " + pack + " 2019").exit()).isEqualTo(2);
  }

  @Test
  void anExamplesOtherAnswerIsForeseenAndKeptWhenReplaced() {
    desk.pipe("5\n", "example add 2021 1 - --part 1 --expect 6");
    desk.run("pack " + pack);
    laptop.pipe("5\n", "example add 2021 1 - --part 1 --expect 777");

    assertThat(laptop.run("unpack --dry-run " + pack).exit()).isEqualTo(2);
    assertThat(laptop.run("unpack --force " + pack).exit()).isZero();

    assertThat(store(laptop).examples().of(FIRST).get(0).answers()).containsEntry(Part.ONE, "6");
    assertThat(store(laptop).home().resolve("examples/2021/01/replaced.tsv"))
        .content()
        .contains("example-1\t1\t777");
  }

  @Test
  void aClashNeedsForceInEitherDirection() throws IOException {
    laptop.pipe("1\n2\n", "input add 2021 1 -");
    laptop.run("answer set 2021 1 1 12");
    laptop.pipe("7\n", "input add 2026 2 -");
    byte[] before = Files.readAllBytes(pack);

    assertThat(laptop.run("pack " + pack).err())
        .contains("answer for 2021 day 1 part 1", "--force");
    assertThat(pack).hasBinaryContent(before);
    assertThat(laptop.run("pack --force " + pack).exit()).isZero();

    assertThat(desk.run("unpack " + pack).exit()).isEqualTo(2);
    assertThat(answer(desk, Part.ONE)).isEqualTo("11");
    assertThat(desk.run("unpack --force " + pack).exit()).isZero();
    assertThat(answer(desk, Part.ONE)).isEqualTo("12");
  }

  @Test
  void aRecordedAnswerNeverReplacesAConfirmedOne() {
    laptop.pipe("1\n2\n", "input add 2021 1 -");
    laptop.profile().answers().set(FIRST, Part.ONE, "12", Standing.RECORDED, false);

    assertThat(laptop.run("pack --force " + pack).out()).contains("unchanged");
  }

  @Test
  void accountsAreKeptApart() {
    desk.profile().account().write("1");
    desk.run("pack " + pack);
    laptop.profile().account().write("2");
    laptop.pipe("7\n", "input add 2026 2 -");

    assertThat(laptop.run("pack " + pack).err()).contains("another account");
    assertThat(laptop.run("unpack " + pack).out()).contains("profile account-1");
    assertThat(laptop.profile().inputs().puzzles()).containsExactly(SECOND);
  }

  /** The format encrypts in pieces of 64 KiB and a tag, and a cut between two is the hardest. */
  @Test
  void aCutOrAlteredFileChangesNothing() throws IOException {
    desk.pipe("123456789\n".repeat(15_000), "input add 2026 2 -");
    desk.run("pack " + pack);
    byte[] whole = Files.readAllBytes(pack);
    int piece = 65_536 + 16;
    int header = 168 + 16;
    List<byte[]> damaged = new ArrayList<>();
    for (int length :
        List.of(
            0,
            30,
            168,
            header,
            header + piece,
            header + 2 * piece,
            whole.length - 1,
            whole.length + 1)) {
      damaged.add(Arrays.copyOf(whole, length));
    }
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      damaged.add(whole.clone());
      damaged.get(damaged.size() - 1)[random.nextInt(i < 30 ? header : whole.length)] ^= 1;
    }

    for (byte[] bytes : damaged) {
      Files.write(pack, bytes);
      Run run = laptop.run("unpack " + pack);
      assertThat(run.exit()).as(run.all()).isEqualTo(2);
      assertThat(run.err()).contains(pack.toString()).containsAnyOf("altered", "not a pack");
      assertThat(laptop.folder).doesNotExist();
    }
  }

  @Test
  void withoutItsKeyAPackIsNeitherReadNorReplaced() throws IOException {
    byte[] before = Files.readAllBytes(pack);
    String key = laptop.environment.get("AOC_KEY").strip();
    laptop.pipe("7\n", "input add 2026 2 -");
    String another = Files.readString(Path.of("src/test/resources/pack-format-1/key.txt"));
    Map<String, String> complaints =
        Map.of(
            "",
            "no key",
            "hunter2",
            "holds no key",
            key.substring(0, 60),
            "cut short",
            another,
            "another key");

    complaints.forEach(
        (given, complaint) -> {
          laptop.environment.put("AOC_KEY", given);
          for (String command : List.of("unpack ", "pack ", "verify --pack ")) {
            Run run = laptop.run(command + pack);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err())
                .contains(complaint)
                .doesNotContain("hunter2", key.substring(20, 40));
          }
        });
    assertThat(pack).hasBinaryContent(before);
    assertThat(laptop.folder.resolve("store/key")).doesNotExist();
  }

  @Test
  void aKeyIsStoredFromStandardInputAndNeverReplaced() throws IOException {
    String key = laptop.environment.remove("AOC_KEY");
    assertThat(laptop.run("key").exit()).isEqualTo(2);
    assertThat(laptop.run("key --set " + key.strip()).all()).doesNotContain(key.strip());

    assertThat(laptop.pipe("\"" + key.strip() + "\"\r\n", "key --set").exit()).isZero();
    String another = Files.readString(Path.of("src/test/resources/pack-format-1/key.txt"));
    assertThat(laptop.pipe(another, "key --set").err()).contains("another key");
    assertThat(laptop.run("key").out()).isEqualTo(key);
  }

  @Test
  void onlyAPackIsReplacedAndOnlyBySomething() throws IOException {
    Path notes = Files.writeString(pack.resolveSibling("notes.txt"), "mine");
    assertThat(desk.run("pack " + notes).err()).contains("is not a pack");
    assertThat(notes).hasContent("mine");

    assertThat(laptop.run("pack " + pack.resolveSibling("new.age")).err()).contains("has no input");
    assertThat(pack.resolveSibling("new.age")).doesNotExist();
  }
}
