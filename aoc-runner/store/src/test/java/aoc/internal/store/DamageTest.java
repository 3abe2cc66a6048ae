package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.store.KnownAnswer.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the store refuses, and how it gets over what has already gone wrong. */
class DamageTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 3);
  private static final PuzzleId OTHER = new PuzzleId(2021, 4);

  private Path home;
  private Profile profile;

  @BeforeEach
  void fill(@TempDir Path folder) {
    home = folder.resolve("data/aoc");
    profile = Store.open(home).profile("p");
    profile.inputs().add(DAY, "1\n".getBytes(UTF_8), false);
    profile.answers().set(DAY, Part.ONE, "5", Standing.CONFIRMED, false);
  }

  private List<String> damage() {
    return StoreCheck.damage(Store.open(home));
  }

  private void record(String value) {
    profile.answers().set(DAY, Part.TWO, value, Standing.RECORDED, false);
  }

  @Test
  void aNewStoreIsPrivate() throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
        .isEqualTo("rwx------");
  }

  @Test
  void refusesWhatItCouldNotReadBack() {
    assertThatThrownBy(() -> record("7".repeat(17_000_000))).hasMessageContaining("limit");
    assertThatThrownBy(() -> profile.account().write("4\0")).isInstanceOf(StoreException.class);
    assertThat(damage()).isEmpty();
  }

  @Test
  void aFileThatIsNotUnicodeIsNamedAndCanBeReplaced() throws IOException {
    Files.write(profile.inputs().file(DAY), new byte[] {'a', (byte) 0xe9});
    assertThat(damage()).singleElement().asString().contains("03.txt", "save it as UTF-8");
    profile.inputs().add(DAY, "1\n".getBytes(UTF_8), true);
    assertThat(profile.answers().of(DAY)).containsOnlyKeys(Part.ONE);
  }

  @Test
  void aStoredStandInIsNamedAndMakesWayForTheInput() throws IOException {
    Files.writeString(profile.inputs().file(OTHER), "\0GITCRYPT\0" + "x".repeat(48));
    assertThat(damage()).singleElement().asString().contains("git-crypt");
    assertThat(profile.inputs().has(OTHER)).isFalse();
    profile.inputs().add(OTHER, "2\n".getBytes(UTF_8), false);
    assertThat(profile.inputs().require(OTHER).text()).isEqualTo("2\n");
    assertThat(home.resolve("profiles/p/replaced/2021")).isNotEmptyDirectory();
  }

  @Test
  void aLinkToNothingIsNamedAndTheRestGoOn() throws IOException {
    Files.createSymbolicLink(profile.inputs().file(OTHER), Path.of("gone.txt"));
    List<String> trouble = new ArrayList<>();
    assertThat(profile.inputs().readable(trouble::add)).containsExactly(DAY);
    assertThat(trouble).singleElement().asString().contains("04.txt is a link to gone.txt");
    assertThat(damage()).isEqualTo(trouble);
  }

  @Test
  void draftsAreSweptUpByTheNextWriterOrCheck() throws IOException {
    Path draft = profile.inputs().file(DAY).resolveSibling(".4711-123456.tmp");
    Path notOurs = Files.createFile(draft.resolveSibling(".notes.tmp"));
    Files.createFile(draft);
    Store.open(home).note("contact").write("x");
    assertThat(draft).doesNotExist();
    Files.createFile(draft);
    assertThat(damage()).isEmpty();
    assertThat(draft).doesNotExist();
    assertThat(notOurs).exists();
  }
}
