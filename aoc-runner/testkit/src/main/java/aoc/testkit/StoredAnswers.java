package aoc.testkit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import aoc.api.Answer;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.store.Examples;
import aoc.internal.store.Profile;
import aoc.internal.store.Sample;
import aoc.internal.store.Store;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Turns an aoc store into regression tests: one for each known answer of each profile, and for each
 * stored example. The store is only read, so real inputs stay out of your repository.
 *
 * <pre>{@code
 * @TestFactory
 * List<DynamicTest> givesMyKnownAnswers() {
 *   return StoredAnswers.inUserStore().tests(new Day01().asSolver(), new Day02().asSolver());
 * }
 * }</pre>
 */
public final class StoredAnswers {
  private final Store store;

  private StoredAnswers(Store store) {
    this.store = store;
  }

  /** The store that the aoc program uses: {@code AOC_HOME}, or else the platform's data folder. */
  public static StoredAnswers inUserStore() {
    return in(Store.locate(System.getenv()));
  }

  /** The store in this folder. */
  public static StoredAnswers in(Path home) {
    return new StoredAnswers(Store.open(home));
  }

  /**
   * The tests of these solvers. One that the store knows nothing about gets a skipped test that
   * says so.
   */
  public List<DynamicTest> tests(Solver... solvers) {
    return Arrays.stream(solvers).flatMap(solver -> testsOf(solver).stream()).toList();
  }

  private List<DynamicTest> testsOf(Solver solver) {
    PuzzleId puzzle = solver.puzzle();
    List<Sample> samples = new ArrayList<>(store.examples().of(puzzle));
    samples.removeIf(Examples::isGuess); // A guess may be wrong, so it fails nothing.
    for (Profile profile : store.profiles()) {
      profile
          .inputs()
          .get(puzzle)
          .ifPresent(
              input -> {
                Map<Part, String> answers = new TreeMap<>();
                profile
                    .answers()
                    .of(puzzle, input)
                    .forEach((part, known) -> answers.put(part, known.value()));
                samples.add(new Sample(profile.name(), input, answers));
              });
    }
    String who = solver.implementation().getSimpleName() + ", " + puzzle;
    List<DynamicTest> tests = new ArrayList<>();
    for (Sample sample : samples) {
      sample
          .answers()
          .forEach(
              (part, answer) ->
                  tests.add(
                      dynamicTest(
                          who + " " + part + " (" + sample.name() + ")",
                          () -> Checks.answers(solver, part, sample.input(), Answer.of(answer)))));
    }
    if (tests.isEmpty()) {
      tests.add(
          dynamicTest(
              who, () -> Assumptions.abort(store.home() + " holds no answer for " + puzzle)));
    }
    return tests;
  }
}
