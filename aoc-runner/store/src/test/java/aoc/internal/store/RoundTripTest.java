package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.TextFile;
import aoc.internal.store.Guesses.Guess;
import aoc.internal.store.Guesses.Hint;
import aoc.internal.store.KnownAnswer.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Whatever the store accepts, it reads back; whatever it refuses leaves it undamaged. */
@PropertyDefaults(tries = 150)
@StatisticsReport(onFailureOnly = true)
class RoundTripTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 3);
  private static final byte[] INPUT = "1\n".getBytes(UTF_8);

  private Path home;
  private Store store;

  @BeforeTry
  void open() throws IOException {
    home = Files.createTempDirectory("store");
    store = Store.open(home);
  }

  @AfterTry
  void delete() throws IOException {
    FileTrees.delete(home);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(
            Arbitraries.of(
                "\0", "\t", "\n", "\r", "\\", "\\u0041", "n", "#", " ", "\ufeff", "\ud800"),
            Arbitraries.chars().map(String::valueOf),
            Arbitraries.strings().alpha().numeric().ofMaxLength(4))
        .list()
        .ofMaxSize(8)
        .map(pieces -> String.join("", pieces));
  }

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.oneOf(
        texts(), Arbitraries.strings().alpha().numeric().withChars("._-").ofMaxLength(70));
  }

  @Provide
  Arbitrary<byte[]> files() {
    return Arbitraries.oneOf(
        Arbitraries.bytes().array(byte[].class).ofMaxSize(60),
        texts().map(text -> text.getBytes(UTF_8)),
        texts().map(text -> text.getBytes(UTF_16)));
  }

  @Property(seed = "1")
  void answersAndGuesses(@ForAll("texts") String value) {
    Profile profile = store.profile("p");
    profile.inputs().add(DAY, INPUT, false);
    Guess guess = new Guess(Part.ONE, Hint.WRONG, value);
    profile.guesses().add(DAY, guess);
    assertThat(profile.guesses().of(DAY)).containsExactly(guess);
    if (accepts(() -> profile.answers().set(DAY, Part.ONE, value, Standing.RECORDED, false))) {
      assertThat(profile.answers().of(DAY).get(Part.ONE).value()).isEqualTo(value);
    }
  }

  @Property(seed = "2")
  void inputsUnderAnyProfile(@ForAll("names") String name, @ForAll("files") byte[] file) {
    if (accepts(() -> store.profile(name).inputs().add(DAY, file, false))) {
      assertThat(store.profiles()).extracting(Profile::name).containsExactly(name);
      assertThat(store.profile(name).inputs().require(DAY).text())
          .isEqualTo(TextFile.decode(file).text());
    }
  }

  @Property(seed = "3")
  void examples(
      @ForAll("files") byte[] file, @ForAll("texts") String key, @ForAll("texts") String value) {
    if (accepts(
        () -> store.examples().add(DAY, file, Map.of(key, value), Part.TWO, value, false))) {
      Sample sample = store.examples().of(DAY).get(0);
      assertThat(sample.input().text()).isEqualTo(TextFile.decode(file).text());
      assertThat(sample.input().parameters()).isEqualTo(Map.of(key, value));
      assertThat(sample.answers()).isEqualTo(Map.of(Part.TWO, value));
    }
  }

  @Property(seed = "4")
  void rows(@ForAll("texts") String cell) {
    Rows rows = new Rows(home.resolve("rows.tsv"), "first", "second");
    rows.write(List.of(List.of(cell, "x")));
    assertThat(rows.<List<String>>read(cells -> cells)).containsExactly(List.of(cell, "x"));
  }

  private boolean accepts(Runnable write) {
    boolean accepted = true;
    try {
      write.run();
    } catch (BadInputException | InvalidPathException refused) {
      accepted = false;
    }
    assertThat(StoreCheck.damage(store)).isEmpty();
    Statistics.collect(accepted);
    Statistics.coverage(coverage -> coverage.check(true).count(count -> count >= 20));
    return accepted;
  }
}
