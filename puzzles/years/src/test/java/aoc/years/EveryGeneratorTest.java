package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.kit.choices.ChoiceShrinker;
import aoc.internal.kit.choices.Drawn;
import aoc.toolkit.Generator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every bundled generator promises. The default is a quick sample; {@code -Daoc.seeds=100} is
 * the whole check. A day takes a twentieth of the seeds at real size if it has the quirk {@code
 * slow}, and at every size if it has {@code heavy}.
 */
class EveryGeneratorTest {
  private static final int SEEDS = Integer.getInteger("aoc.seeds", 1);
  private static final double SMALL = 0.1;

  static List<PuzzleId> puzzles() {
    return Generators.puzzles();
  }

  @Test
  void theManualListsExactlyTheDaysThatHaveNone() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| (20\\d\\d day \\d+) \\|")
            .matcher(Files.readString(Path.of("../../docs/fuzzing.md")))
            .results()
            .map(row -> row.group(1))
            .toList();
    assertThat(
            Days.all().stream().filter(puzzle -> !Generators.has(puzzle)).map(PuzzleId::toString))
        .containsExactlyElementsOf(listed);
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void theEnginesAnswerItsInputsAlike(PuzzleId puzzle) {
    for (double size : List.of(0.0, SMALL, 1.0)) {
      for (int seed = 1; seed <= scaled(puzzle, size, SEEDS); seed++) {
        Input input = Generators.input(puzzle.year(), puzzle.day(), seed, size);
        assertAnsweredAlike(Days.engines(puzzle), input, "--seed " + seed + " --size " + size);
      }
    }
  }

  /** Shrinking is led astray at random, so that it passes through records of every sort. */
  @ParameterizedTest
  @MethodSource("puzzles")
  void whatShrinkingMakesOfThemIsValidToo(PuzzleId puzzle) {
    Generator generator = Generators.of(puzzle);
    Random random = new Random(puzzle.hashCode());
    AtomicInteger editsLeft = new AtomicInteger(scaled(puzzle, SMALL, 15 * SEEDS));
    for (int seed = 1; editsLeft.decrementAndGet() > 0; seed++) {
      ChoiceShrinker.shrink(
          Drawn.fresh(generator::generate, seed, SMALL),
          record -> Drawn.replayed(generator::generate, record, SMALL),
          shrunk -> {
            assertAnsweredAlike(
                Days.engines(puzzle).subList(0, 1), Generators.input(shrunk), shrunk.value());
            return random.nextInt(3) == 0;
          },
          () -> editsLeft.decrementAndGet() < 0);
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void aRealSizeInputSetsNoParameterAndIsMadeAgainFromItsRecord(PuzzleId puzzle) {
    Generator generator = Generators.of(puzzle);
    Drawn<String> drawn = Drawn.fresh(generator::generate, 1, 1);
    assertThat(drawn.parameters()).isEmpty();
    assertThat(Drawn.replayed(generator::generate, drawn.record(), 1).map(Drawn::value))
        .contains(drawn.value());
  }

  private static int scaled(PuzzleId puzzle, double size, int count) {
    boolean takesLong =
        Quirks.of(puzzle, "heavy")
            .or(() -> Quirks.of(puzzle, "slow").filter(why -> size == 1))
            .isPresent();
    return takesLong ? count / 20 : count;
  }

  private static void assertAnsweredAlike(List<Solver> engines, Input input, String which) {
    for (Part part : engines.get(0).puzzle().parts()) {
      String answer = Days.outcome(engines.get(0), part, input);
      assertThat(answer).as("%s of %s", part, which).matches(Days::isAnswer);
      for (Solver plain : engines.subList(1, engines.size())) {
        String opinion = Days.outcome(plain, part, input);
        if (!opinion.startsWith("declined: ")) {
          assertThat(answer).as("%s of %s", part, which).isEqualTo(opinion);
        }
      }
    }
  }
}
