package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.store.KnownAnswer.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 3);

  @TempDir Path home;

  private Profile profile() {
    return Store.open(home).profile("default");
  }

  private Change add(String text, boolean force) {
    return profile().inputs().add(DAY, text.getBytes(UTF_8), force);
  }

  private Change set(String value, boolean force) {
    return profile().answers().set(DAY, Part.ONE, value, Standing.CONFIRMED, force);
  }

  @Test
  void keepsBytesAndComparesCanonicalText() {
    assertThat(add("a\r\n", false)).isEqualTo(Change.ADDED);
    assertThat(add("a", false)).isEqualTo(Change.UNCHANGED);
    assertThat(home.resolve("profiles/default/inputs/2021/03.txt"))
        .hasBinaryContent("a\r\n".getBytes(UTF_8));
  }

  @Test
  void replacesOnlyByForceAndKeepsTheOldOne() {
    add("old", false);
    set("1", false);
    assertThatThrownBy(() -> add("new", false)).hasMessageContaining("--force");
    assertThatThrownBy(() -> set("2", false)).hasMessageContaining("--force");
    assertThat(set("2", true)).isEqualTo(Change.REPLACED);
    assertThat(add("new", true)).isEqualTo(Change.REPLACED);
    assertThat(home.resolve("profiles/default/answers/2021/03.tsv"))
        .content()
        .contains("replaced\t1\n");
    assertThat(
            requireNonNull(home.resolve("profiles/default/replaced/2021").toFile().listFiles())[0])
        .hasContent("old");
  }

  @Test
  void anAnswerJudgesOnlyItsOwnInput() {
    assertThatThrownBy(() -> set("1", false)).hasMessageContaining("aoc input add 2021 3");
    add("old", false);
    set("a\tb\\n\nc", false);
    add("new", true);
    assertThat(profile().answers().of(DAY)).isEmpty();
    assertThat(StoreCheck.damage(Store.open(home))).isEmpty();
    add("old\r\n", true);
    assertThat(profile().answers().of(DAY).get(Part.ONE).value()).isEqualTo("a\tb\\n\nc");
  }

  @Test
  void findsDamageAndNamesTheLine() throws IOException {
    add("text", false);
    set("1", false);
    Files.writeString(profile().inputs().file(DAY), "edited");
    assertThat(StoreCheck.damage(Store.open(home)))
        .singleElement()
        .asString()
        .contains("was changed");
    Files.writeString(
        home.resolve("profiles/default/answers/2021/03.tsv"), "junk\n", StandardOpenOption.APPEND);
    assertThat(StoreCheck.damage(Store.open(home)))
        .singleElement()
        .asString()
        .contains("03.tsv is damaged: line 3");
    assertThatThrownBy(() -> set("2", true)).isInstanceOf(StoreException.class);
  }

  @Test
  void refusesANewerFormat() throws IOException {
    Files.writeString(home.resolve("format"), "2\n");
    assertThatThrownBy(() -> Store.open(home)).hasMessageContaining("upgrade aoc");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "..", "a/b", "", ".hidden", "/etc"})
  void refusesProfileNamesThatAreNotOneFolder(String name) {
    assertThatThrownBy(() -> Store.open(home).profile(name)).isInstanceOf(BadInputException.class);
  }

  @Test
  void readingCreatesNothing() {
    assertThat(profile().answers().of(DAY)).isEmpty();
    assertThat(home).isEmptyDirectory();
  }

  /**
   * The fixture is a store as released. Never change it; a new format adds a fixture and a
   * migration.
   */
  @Test
  void opensAStoreOfFormatOne() {
    Store store = Store.open(Path.of("src/test/resources/store-format-1"));
    Profile work = store.profile("work");
    assertThat(StoreCheck.damage(store)).isEmpty();
    assertThat(work.inputs().require(DAY).text()).isEqualTo("1\n2\n");
    assertThat(work.answers().of(DAY).values())
        .extracting(KnownAnswer::value, KnownAnswer::standing)
        .hasToString("[(\"3\", confirmed), (\"a\tb\", recorded)]");
    assertThat(work.guesses().objection(DAY, Part.ONE, "10")).get().asString().contains("too high");
    assertThat(work.stars(DAY)).isEqualTo(1);
    assertThat(work.account().read()).contains("42");
    assertThat(work.lockOut().readTime()).contains(Instant.parse("2021-12-03T05:01:00Z"));
    Sample example = store.examples().of(DAY).get(0);
    assertThat(example.input().text()).isEqualTo("5\n");
    assertThat(example.input().parameters()).isEqualTo(Map.of("size", "2"));
    assertThat(example.answers()).isEqualTo(Map.of(Part.ONE, "5"));
  }
}
