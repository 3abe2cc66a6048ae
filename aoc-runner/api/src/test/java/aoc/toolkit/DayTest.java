package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DayTest {

  @SuppressWarnings("ArrayRecordComponent") // An array is what a part can change.
  record Heap(long[] weights, List<Long> seen) {}

  static class Y2021Day07FastPath extends Day {
    static final Parameter ROUNDS = Parameter.of("rounds", 2, "Invented.").inPart2(5);

    @Override
    public Object part1(Input input) {
      return input.getInt(ROUNDS);
    }

    @Override
    public Object part2(Input input) {
      return (double) input.getInt(ROUNDS);
    }
  }

  static class Y2021Day08 extends Day {
    private final Function<Input, Heap> heap =
        shared(input -> new Heap(input.integers(), new ArrayList<>()));
    private final Function<Input, StringBuilder> text = shared(input -> new StringBuilder("x"));
    private int field;

    @Override
    public Object part1(Input input) {
      Heap own = heap.apply(input);
      own.seen().add(own.weights()[0]++);
      return ++field
          + "-"
          + own.weights()[0]
          + "-"
          + own.seen().size()
          + text.apply(input).append("y");
    }

    @Override
    public Object part2(Input input) {
      return part1(input);
    }
  }

  static class Y2021Day09 extends Day {
    @Override
    public Object part1(Input input) throws IOException {
      throw new IOException("its own");
    }

    @Override
    public Object part2(Input input) {
      return List.of(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "year2021.Day01, 2021, 1, ''",
    "aoc.y2015.d7.Main, 2015, 7, ''",
    "year2022.Day15Plain, 2022, 15, plain",
    "me.aoc2023.day_9.Solution, 2023, 9, ''",
    "year2021.Day03FastPath, 2021, 3, fast-path"
  })
  void theNameGivesThePuzzleAndTheEngine(String name, int year, int day, String engine) {
    assertThat(DayName.parse(name)).isEqualTo(new DayName(new PuzzleId(year, day), engine));
  }

  @Test
  void aNameWithoutAPuzzleIsExplained() {
    assertThatThrownBy(() -> DayName.parse("Day01")).hasMessageContaining("year2021.Day01");
  }

  @Test
  void aParameterHasADefaultForEachPart() {
    Solver solver = new Y2021Day07FastPath().asSolver();
    Input input = Input.of("x");

    assertThat(
            List.of(
                solver.part1(input),
                solver.part2(input),
                solver.part2(input.withParameters(Map.of("rounds", "3")))))
        .hasToString("[2, 5, 3]");
  }

  @Test
  void neitherPartSeesWhatTheOtherDidToSharedWork() {
    Solver solver = new Y2021Day08().asSolver();

    assertThat(List.of(solver.part1(Input.of("4")), solver.part2(Input.of("4"))))
        .hasToString("[1-5-1xy, 1-5-1xy]");

    assertThat(solver.part2(Input.of("8"))).hasToString("1-9-1xy");
  }

  @Test
  void aPartThrowsItsOwnExceptionAndCannotReturnAList() {
    Solver solver = new Y2021Day09().asSolver();

    assertThatThrownBy(() -> solver.part1(Input.of("x"))).isInstanceOf(IOException.class);
    assertThatThrownBy(() -> solver.part2(Input.of("x")))
        .hasMessageContaining("a number or a text");
  }
}
