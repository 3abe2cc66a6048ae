package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.api.PuzzleId;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores as release 1 left them, with what only that release's guesses could read. */
class UpgradeTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 3);
  private static final String INPUT = "profiles/p/inputs/2021/03.txt";
  private static final String ANSWERS = "profiles/p/answers/2021/03.tsv";
  private static final String TEXT = "1 caf\u00e9 \u20ac\n";
  private static final String ROWS = "# part\n1\t" + Hashes.of(TEXT) + "\tconfirmed\t5\n";

  @TempDir Path home;

  private Path put(String name, byte[] bytes) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.write(home.resolve(name), bytes);
  }

  private void assertIntact() {
    Store store = Store.open(home);
    assertThat(store.profile("p").inputs().require(DAY).text()).isEqualTo(TEXT);
    assertThat(store.profile("p").answers().of(DAY))
        .containsOnlyKeys(Part.ONE)
        .allSatisfy((part, known) -> assertThat(known.value()).isEqualTo("5"));
  }

  private void writeSomething() {
    Store.open(home).note("contact").write("elf@example.invalid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16LE", "UTF-16BE"})
  void anInputKeepsItsAnswersBeforeAndAfterTheFirstWrite(String charset) throws IOException {
    byte[] old = TEXT.replace("\n", "\r\n").getBytes(Charset.forName(charset));
    Path input = put(INPUT, old);
    put(ANSWERS, ROWS.getBytes(UTF_8));
    assertIntact();
    assertThat(input).hasBinaryContent(old);

    writeSomething();
    assertIntact();
    assertThat(input).content(UTF_8).isEqualToNormalizingNewlines(TEXT);
    assertThat(home.resolve(INPUT + ".original")).hasBinaryContent(old);
    assertThat(StoreCheck.damage(Store.open(home))).isEmpty();
  }

  @Test
  void aRowThatCouldNeverBeReadIsDroppedAndTheOthersStay() throws IOException {
    put(INPUT, TEXT.getBytes(UTF_8));
    for (String value : List.of("42\0", "7".repeat(17_000_000))) {
      Files.deleteIfExists(home.resolve("upgraded"));
      String rows = ROWS + "2\t" + Hashes.of(TEXT) + "\trecorded\t" + value + "\n";
      Path answers = put(ANSWERS, rows.getBytes(UTF_8));
      assertIntact();
      writeSomething();
      assertThat(answers).hasContent(ROWS);
      assertThat(home.resolve(ANSWERS + ".original")).hasSize(rows.length());
    }
  }

  @Test
  void aFileThatAnInputLinksToIsLeftAlone(@TempDir Path elsewhere) throws IOException {
    byte[] old = TEXT.getBytes(Charset.forName("windows-1252"));
    Path theirs = Files.write(elsewhere.resolve("day3.txt"), old);
    put(ANSWERS, ROWS.getBytes(UTF_8));
    Files.delete(put(INPUT, old));
    Files.createSymbolicLink(home.resolve(INPUT), theirs);
    writeSomething();
    assertIntact();
    assertThat(theirs).hasBinaryContent(old);
  }
}
