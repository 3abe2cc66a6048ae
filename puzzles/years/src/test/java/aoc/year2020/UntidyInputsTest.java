package aoc.year2020;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UntidyInputsTest {
  @ParameterizedTest
  @MethodSource("aoc.year2020.EveryDayTest#solvers")
  void spacesThatMeanNothingChangeNoAnswer(Solver solver) {
    Example example = Year.example(solver.puzzle().day());
    String text = example.input().text();
    for (String untidy :
        List.of(text.replace("\n", " \t\n"), text + "  \n", "\n \n" + text, text.indent(4))) {
      Input input = Input.of(untidy).withParameters(example.input().parameters());
      assertThat(Year.outcome(solver, Part.ONE, input))
          .isEqualTo(example.answer(Part.ONE).orElseThrow().toString());
    }
    Input all =
        Input.of("\n" + text.indent(2).replace("\n", " \n"))
            .withParameters(example.input().parameters());
    example
        .answer(Part.TWO)
        .ifPresent(two -> assertThat(Year.outcome(solver, Part.TWO, all)).isEqualTo("" + two));
  }

  @Test
  void anErrorNamesThePlaceInTheUntidyFile() {
    assertThat(Year.outcome(new Day03(), Part.ONE, Input.of("\n  .#\n  .x \n")))
        .startsWith("refused: line 3, column 4");
  }

  /** These rules match every odd number of a's, in a great many ways. */
  @Test
  void day19LimitsItsWorkOnAmbiguousRules() {
    String rules = "0: 1 | 1 0 0\n1: \"a\"\n\n";
    assertThat(Year.outcome(new Day19(), Part.ONE, Input.of(rules + "aaaaa\naaaa\naaaaaaa")))
        .isEqualTo("2");
    Input many = Input.of(rules + ("a".repeat(400) + "\n").repeat(500));
    assertThat(Year.outcome(new Day19(), Part.ONE, many)).contains("too many ways");
  }
}
