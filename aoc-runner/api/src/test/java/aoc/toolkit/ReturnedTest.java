package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Solver;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ReturnedTest {
  static class Y2021Day10 extends Day {
    @Override
    public @Nullable Object part1(Input input) {
      return null;
    }
  }

  @Test
  void nullIsUnsolvedButIsToldFromAPartThatIsNotWritten() {
    Solver solver = new Y2021Day10().asSolver();
    Input input = Input.of("x");

    assertThat(solver.part1(input)).isEqualTo(Answer.unsolved());
    assertThat(solver.part1(input).reason()).isEqualTo("the part returned null");
    assertThat(solver.part2(input).reason()).isEqualTo("not solved yet");
  }

  @Test
  void pointsAndArraysAreAPicture() {
    Set<Point> points = Set.of(new Point(-1, 5), new Point(0, 6));

    assertThat(Returned.asAnswer(points)).hasToString("#.\n.#");
    assertThat(Returned.asAnswer(List.copyOf(points))).hasToString("#.\n.#");
    assertThat(Returned.asAnswer(new char[][] {{'#', '.'}, {'.', '#'}})).hasToString("#.\n.#");
  }

  @Test
  void pointsThatCannotBeLettersAreNoAnswer() {
    assertThatThrownBy(() -> Returned.asAnswer(Set.of())).hasMessageContaining("empty");
    assertThatThrownBy(() -> Returned.asAnswer(Set.of(Point.ORIGIN)))
        .hasMessageContaining("1 by 1");
    assertThatThrownBy(() -> Returned.asAnswer(Set.of(Point.ORIGIN, new Point(9999, 9999))))
        .hasMessageContaining("10000 by 10000");
  }

  @Test
  void aWrongTypeIsToldAllTheRightOnes() {
    assertThatThrownBy(() -> Returned.asAnswer(new int[0]))
        .hasMessageContainingAll("number", "text", "grid", "set of Points", "int[]");
  }
}
