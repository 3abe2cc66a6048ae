package aoc.years;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.kit.LetterArt;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.function.Function;

/** The bundled days, and ways to run them. */
public final class Days {
  private static final Map<PuzzleId, List<Day>> ALL =
      ServiceLoader.load(Day.class).stream()
          .map(ServiceLoader.Provider::get)
          .collect(groupingBy(day -> day.asSolver().puzzle()));

  private Days() {}

  /** Every puzzle that has a day here, in calendar order. */
  static List<PuzzleId> all() {
    return ALL.keySet().stream().sorted().toList();
  }

  /** The puzzles to test, narrowed by {@code -Daoc.days=REGEX} on texts such as "2021 day 5". */
  static List<PuzzleId> puzzles() {
    return all().stream()
        .filter(puzzle -> puzzle.toString().matches(System.getProperty("aoc.days", ".*")))
        .toList();
  }

  /** A puzzle's engines, the default first. There is at least one. */
  public static List<Solver> engines(PuzzleId puzzle) {
    return requireNonNull(ALL.get(puzzle), () -> "no engine for " + puzzle).stream()
        .map(Day::asSolver)
        .sorted(Comparator.comparing(Solver::engine))
        .toList();
  }

  public static List<Example> examples(PuzzleId puzzle) {
    return engines(puzzle).stream().flatMap(solver -> solver.examples().stream()).toList();
  }

  /**
   * The answer, or the reason after "refused: " or "declined: ". Any other exception fails the
   * test.
   */
  public static String outcome(Solver solver, Part part, Input input) {
    try {
      return LetterArt.read(
          (part == Part.ONE ? solver.part1(input) : solver.part2(input)).toString());
    } catch (BadInputException e) {
      return "refused: " + e.getMessage();
    } catch (DeclinedException e) {
      return "declined: " + e.getMessage();
    } catch (ArithmeticException e) {
      if (!("" + e.getMessage()).matches("(?i).*(overflow|out of long range).*")) {
        throw e;
      }
      // The runner blames an overflow in a bundled day on the input.
      return "refused: " + e.getMessage();
    }
  }

  /**
   * Holds two engines to the same answers on seeded inputs. Most of those must get an answer, or
   * agreeing would prove little.
   */
  public static void assertAgree(
      Day fast, Day plain, int inputs, Function<Random, Input> generator) {
    Random random = new Random(fast.asSolver().puzzle().hashCode());
    for (Part part : fast.asSolver().puzzle().parts()) {
      int answered = 0;
      for (int i = 0; i < inputs; i++) {
        Input input = generator.apply(random);
        String expected = outcome(plain.asSolver(), part, input);
        String actual = outcome(fast.asSolver(), part, input);
        if (isAnswer(expected) || isAnswer(actual)) {
          assertThat(actual)
              .as("%s of%n%s%s", part, input.text(), input.parameters())
              .isEqualTo(expected);
          answered++;
        }
      }
      assertThat(answered).as("inputs with an answer to %s", part).isGreaterThan(inputs / 3);
    }
  }

  static boolean isAnswer(String outcome) {
    return !outcome.startsWith("refused: ") && !outcome.startsWith("declined: ");
  }
}
