package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every day in the short form promises. The real inputs' answers are checked end to end, in
 * {@code tests}.
 */
class EveryDayTest {
  /** Only a guard against a hang, so it is generous. */
  private static final Duration HANG = Duration.ofSeconds(Long.getLong("aoc.hang", 60));

  private static final int MUTATIONS = Integer.getInteger("aoc.mutations", 40);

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

  @ParameterizedTest
  @MethodSource("puzzles")
  void answersThePublishedExamples(PuzzleId puzzle) throws IOException {
    for (Published example : Published.of(puzzle)) {
      String quirk = Quirks.of(puzzle, "published-" + example.part().number()).orElse("");
      if (!quirk.startsWith("skip: ")) {
        Map<String, String> parameters =
            Pattern.compile("(\\S+)=(\\S+)")
                .matcher(quirk)
                .results()
                .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2)));
        assertThat(
                Days.outcome(
                    Days.engines(puzzle).get(0),
                    example.part(),
                    Input.of(example.text()).withParameters(parameters)))
            .as("%s", example.part())
            .isEqualTo(example.answer());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void ignoresSpacesAtTheEndsOfLines(PuzzleId puzzle) {
    Example example = Days.examples(puzzle).get(0);
    Part part = example.answer(Part.ONE).isPresent() ? Part.ONE : Part.TWO;
    Input spaced =
        Input.of(example.input().text().replace("\n", " \n") + "  \n")
            .withParameters(example.input().parameters());
    assertThat(Days.outcome(Days.engines(puzzle).get(0), part, spaced))
        .isEqualTo(example.answer(part).orElseThrow().toString());
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void namesAGarbledLine(PuzzleId puzzle) {
    if (Quirks.of(puzzle, "any-text").isEmpty()) {
      Input whole = Days.examples(puzzle).get(0).input();
      Input garbled = Input.of("?~\u00a7" + whole.text()).withParameters(whole.parameters());
      assertThat(Days.outcome(Days.engines(puzzle).get(0), Part.ONE, garbled))
          .startsWith("refused: line 1, column ");
    }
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
    for (int day = 1; day <= (heavy ? 1 : PuzzleId.daysIn(puzzle.year())); day++) {
      for (Example other :
          Days.examples(new PuzzleId(puzzle.year(), day)).stream()
              .limit(day == puzzle.day() ? 0 : 1)
              .toList()) {
        assertSurvives(engines.subList(0, 1), Input.of(other.input().text()));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void survivesDamagedRealInputs(PuzzleId puzzle) throws IOException {
    String text =
        Files.readString(
            RealData.path("%d/set-a/day%02d.txt".formatted(puzzle.year(), puzzle.day())));
    Random random = new Random(puzzle.hashCode());
    for (int i = 0; i < (Quirks.of(puzzle, "heavy").isPresent() ? 1 : MUTATIONS / 8); i++) {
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
