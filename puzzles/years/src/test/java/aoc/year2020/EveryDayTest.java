package aoc.year2020;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples are invented, and their answers come from separate brute-force solutions. */
class EveryDayTest {
  static Stream<Named<Solver>> solvers() {
    return Year.solvers().stream()
        .map(solver -> Named.of(solver.getClass().getSimpleName(), solver));
  }

  @Test
  void coversTheYearButDaySeventeen() {
    assertThat(Year.solvers().stream().map(solver -> solver.puzzle().day()).distinct())
        .hasSize(24)
        .doesNotContain(17);
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void answersItsExample(Solver solver) {
    Example example = Year.example(solver.puzzle().day());
    for (Part part : solver.puzzle().parts()) {
      assertThat(Year.outcome(solver, part, example.input()))
          .isEqualTo(example.answer(part).orElseThrow().toString());
    }
  }

  /** Days 1, 9 and 10 are all lists of numbers, which only their content tells apart. */
  @ParameterizedTest
  @MethodSource("solvers")
  void refusesAnotherDaysInput(Solver solver) {
    int day = solver.puzzle().day();
    for (Solver other : Year.solvers()) {
      int otherDay = other.puzzle().day();
      boolean sameFormat =
          day == otherDay || (day == 6 && otherDay == 24) || (day == 9 && otherDay == 10);
      if (!sameFormat) {
        assertThat(Year.outcome(solver, Part.ONE, Input.of(Year.example(otherDay).input().text())))
            .as("day %d's input", otherDay)
            .startsWith("refused");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void aDamagedInputGetsAnAnswerOrAnErrorButNeverACrash(Solver solver) {
    Input whole = Year.example(solver.puzzle().day()).input();
    String text = whole.text();
    Random random = new Random(2020);
    for (int trial = 0; trial < 150; trial++) {
      int at = 1 + random.nextInt(text.length() - 1);
      String rest =
          trial % 3 == 0
              ? ""
              : text.charAt(random.nextInt(text.length())) + text.substring(at + trial % 3 - 1);
      Input damaged = Input.of(text.substring(0, at) + rest).withParameters(whole.parameters());
      for (Part part : solver.puzzle().parts()) {
        assertThat(Year.outcome(solver, part, damaged)).as("%s", damaged.text()).isNotEmpty();
      }
    }
  }
}
