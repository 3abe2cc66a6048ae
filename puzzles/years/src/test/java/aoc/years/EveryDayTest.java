package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.testing.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every bundled day promises. The real inputs' answers are checked end to end, in {@code
 * tests}.
 */
class EveryDayTest {
  /** Only a guard against a hang, so it is generous. */
  private static final Duration HANG = Duration.ofSeconds(Long.getLong("aoc.hang", 60));

  /** How many damaged examples a day gets. The other kinds of bad input are scaled by it. */
  private static final int MUTATIONS =
      Integer.getInteger("aoc.mutations", Boolean.getBoolean("aoc.full") ? 40 : 4);

  static List<PuzzleId> puzzles() {
    return Days.puzzles();
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void everyEngineAnswersTheInventedExamples(PuzzleId puzzle) {
    for (Part part : puzzle.parts()) {
      List<Example> examples =
          Days.examples(puzzle).stream()
              .filter(example -> example.answer(part).isPresent())
              .toList();
      assertThat(examples).as("examples of %s", part).isNotEmpty();
      for (Example example : examples) {
        for (Solver solver : Days.engines(puzzle)) {
          assertThat(Days.outcome(solver, part, example.input()))
              .as("%s, %s", solver.implementation().getSimpleName(), part)
              .isEqualTo(example.answer(part).orElseThrow().toString());
        }
      }
    }
  }

  /** Without the data this counts as skipped, where a factory would vanish from the report. */
  @Test
  void thereArePublishedExamples() throws IOException {
    assertThat(Published.all()).isNotEmpty();
  }

  /** A case for each example, not for each day, so that a day without one does not pass. */
  @TestFactory
  Stream<DynamicTest> answersThePublishedExamples() throws IOException {
    List<PuzzleId> puzzles = puzzles();
    return DynamicTest.stream(
        Published.all().stream().filter(example -> puzzles.contains(example.puzzle())),
        Published::toString,
        EveryDayTest::assertAnswers);
  }

  private static void assertAnswers(Published example) {
    String quirk = Quirks.of(example.puzzle(), "published-" + example.part().number()).orElse("");
    assumeFalse(quirk.startsWith("skip: "), quirk);
    Map<String, String> parameters =
        Pattern.compile("(\\S+)=(\\S+)")
            .matcher(quirk)
            .results()
            .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2)));
    Input input = Input.of(example.text()).withParameters(parameters);
    assertThat(Days.outcome(Days.engines(example.puzzle()).get(0), example.part(), input))
        .as("%s", example)
        .isEqualTo(example.answer());
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void ignoresSpacesThatMeanNothing(PuzzleId puzzle) {
    for (Part part : puzzle.parts()) {
      Example example =
          Days.examples(puzzle).stream()
              .filter(each -> each.answer(part).isPresent())
              .findFirst()
              .orElseThrow();
      String text = example.input().text();
      String untidy =
          Quirks.of(puzzle, "margin").isPresent()
              ? text.replace("\n", " \n")
              : "\n \n" + text.indent(2).replace("\n", " \t\n");
      Input input = Input.of(untidy + "  \n").withParameters(example.input().parameters());
      List<Solver> engines = Days.engines(puzzle);
      for (Solver solver :
          Quirks.of(puzzle, "heavy").isPresent() ? engines.subList(0, 1) : engines) {
        assertThat(Days.outcome(solver, part, input))
            .as("%s, %s", solver.implementation().getSimpleName(), part)
            .isEqualTo(example.answer(part).orElseThrow().toString());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void namesAGarbledLine(PuzzleId puzzle) {
    Quirks.of(puzzle, "any-text").ifPresent(Assumptions::abort);
    Input whole = Days.examples(puzzle).get(0).input();
    Input garbled = Input.of("?~\u00a7" + whole.text()).withParameters(whole.parameters());
    assertThat(Days.outcome(Days.engines(puzzle).get(0), Part.ONE, garbled))
        .startsWith("refused: line 1, column ");
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void survivesDamagedExamplesAndOtherDaysInputs(PuzzleId puzzle) {
    Random random = new Random(puzzle.hashCode());
    List<Example> examples = Days.examples(puzzle);
    List<Solver> engines = Days.engines(puzzle);
    boolean heavy = Quirks.of(puzzle, "heavy").isPresent();
    for (int i = 0; i < (heavy ? 2 : MUTATIONS); i++) {
      Input whole = examples.get(i % examples.size()).input();
      assertSurvives(
          heavy ? engines.subList(0, 1) : engines,
          Input.of(Mutations.of(whole.text(), random)).withParameters(whole.parameters()));
    }
    Days.all().stream()
        .filter(other -> other.year() == puzzle.year() && !other.equals(puzzle))
        .limit(heavy ? 1 : MUTATIONS)
        .map(other -> Input.of(Days.examples(other).get(0).input().text()))
        .forEach(input -> assertSurvives(engines.subList(0, 1), input));
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void survivesDamagedRealInputs(PuzzleId puzzle) throws IOException {
    String text =
        Files.readString(
            RealData.path("%d/set-a/day%02d.txt".formatted(puzzle.year(), puzzle.day())));
    Random random = new Random(puzzle.hashCode());
    int mutations = Quirks.of(puzzle, "heavy").isPresent() ? 1 : Math.max(1, MUTATIONS / 8);
    for (int i = 0; i < mutations; i++) {
      assertSurvives(Days.engines(puzzle).subList(0, 1), Input.of(Mutations.of(text, random)));
    }
  }

  /** An answer, a refusal or a decline will do; a crash or a hang will not. */
  private static void assertSurvives(List<Solver> engines, Input input) {
    for (Solver solver : engines) {
      for (Part part : solver.puzzle().parts()) {
        try {
          assertThat(assertTimeoutPreemptively(HANG, () -> Days.outcome(solver, part, input)))
              .isNotEmpty();
        } catch (RuntimeException | Error e) {
          throw new AssertionError(
              solver.implementation().getSimpleName()
                  + ", "
                  + part
                  + " failed on:\n"
                  + input.text().substring(0, Math.min(600, input.text().length())),
              e);
        }
      }
    }
  }
}
