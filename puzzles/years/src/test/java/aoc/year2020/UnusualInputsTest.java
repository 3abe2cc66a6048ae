package aoc.year2020;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.years.Days;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Inputs that break what the usual shortcuts assume. Each answer follows directly from the rules.
 */
class UnusualInputsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      1  | 1 | 1010/5/1010                              | 1020100
      1  | 1 | 1010/5                                   | refused
      1  | 1 | 2025/-5                                  | -10125
      5  | 2 | FFFFFFFLLL/FFFFFFFLRL/FFFFFFFRLL         | refused
      7  | 2 | shiny gold bags contain 1 a b bag./a b bags contain 2 shiny gold bags. | refused: line 2, column 20
      8  | 1 | acc +1/jmp -9                            | refused
      10 | 2 | 2/4/5                                    | 2
      13 | 1 | 14/7,5                                   | 0
      13 | 2 | 0/4,x,6                                  | 4
      13 | 2 | 0/4,6                                    | refused: line 2, column 3
      14 | 2 | mask = XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX/mem[0] = 68719476735 | 4722366482800925736960
      15 | 1 | 99999,99999,x                            | refused: line 1, column 13
      18 | 1 | (1 + 2                                   | refused: line 1, column 7
      19 | 1 | 0: 0 1/1: "a"//aa                        | refused: line 1
      21 | 2 | a b (contains x, y)                      | refused
      24 | 1 | een                                      | refused: line 1, column 3
      25 | 1 | 1/99                                     | 1
      """)
  void solvesOrSaysWhyNot(int day, int part, String text, String expected) {
    for (Solver solver : Days.engines(new PuzzleId(2020, day))) {
      String outcome = Days.outcome(solver, Part.of(part), Input.of(text.replace('/', '\n')));
      assertThat(
              expected.startsWith("refused")
                  ? outcome.substring(0, Math.min(outcome.length(), expected.length()))
                  : outcome)
          .isEqualTo(expected);
    }
  }

  @Test
  void ambiguousEdgesAreAssembledByBackingUp() {
    String blank = "...\n...\n...\n\n";
    Input tiles =
        Input.of(
            "Tile 2:\n"
                + blank
                + "Tile 3:\n"
                + blank
                + "Tile 5:\n#..\n...\n...\n\nTile 7:\n"
                + blank);
    assertThat(new Day20().part1(tiles)).hasToString("" + 2 * 3 * 5 * 7);
  }

  @Test
  void aTileFarAwayLeavesTheOthersAlone() {
    Input near = example(24).input();
    Input far = Input.of(near.text() + "e".repeat(10_000)).withParameters(near.parameters());
    assertThat(new Day24().part2(far)).hasToString("" + example(24).answer(Part.TWO).orElseThrow());
  }

  @Test
  void anErrorNamesThePlaceInTheUntidyFile() {
    assertThat(Days.outcome(new Day03().asSolver(), Part.ONE, Input.of("\n  .#\n  .x \n")))
        .startsWith("refused: line 3, column 4");
  }

  /** These rules match every odd number of a's, in a great many ways. */
  @Test
  void ambiguousRulesGetLimitedWork() {
    Solver solver = new Day19().asSolver();
    String rules = "0: 1 | 1 0 0\n1: \"a\"\n\n";
    assertThat(Days.outcome(solver, Part.ONE, Input.of(rules + "aaaaa\naaaa\naaaaaaa")))
        .isEqualTo("2");
    Input many = Input.of(rules + ("a".repeat(400) + "\n").repeat(500));
    assertThat(Days.outcome(solver, Part.ONE, many)).contains("too many ways");
  }

  static List<Integer> days() {
    return IntStream.rangeClosed(1, 25).filter(day -> day != 17).boxed().toList();
  }

  /** Days 1, 9 and 10 are all lists of numbers, which only their content tells apart. */
  @ParameterizedTest
  @MethodSource("days")
  void anotherDaysInputIsRefused(int day) {
    for (Solver solver : Days.engines(new PuzzleId(2020, day))) {
      for (int other : days()) {
        boolean sameFormat = day == other || (day == 6 && other == 24) || (day == 9 && other == 10);
        if (!sameFormat) {
          assertThat(Days.outcome(solver, Part.ONE, Input.of(example(other).input().text())))
              .as("day %d's input", other)
              .startsWith("refused");
        }
      }
    }
  }

  private static Example example(int day) {
    return Days.examples(new PuzzleId(2020, day)).get(0);
  }
}
