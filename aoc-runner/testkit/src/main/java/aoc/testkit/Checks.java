package aoc.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.internal.kit.AnswerText;
import aoc.toolkit.DeclinedException;
import java.util.Optional;

/** The assertion that the testkit's tests share. */
final class Checks {
  private Checks() {}

  static Answer solve(Solver solver, Part part, Input input) {
    Input own = input.forPart(part, solver.parameters());
    try {
      return part == Part.ONE ? solver.part1(own) : solver.part2(own);
    } catch (DeclinedException e) {
      return Answer.unsolved();
    }
  }

  /** Fails on a wrong answer; skips the test if the solver declines or has not solved the part. */
  static void answers(Solver solver, Part part, Input input, Answer expected) {
    Optional<String> refusal = solver.refusal(part, input);
    assumeTrue(refusal.isEmpty(), () -> refusal.orElseThrow());
    Answer answer = solve(solver, part, input);
    assumeTrue(answer.isSolved(), answer.reason());
    assertThat(AnswerText.read(answer.toString()))
        .as("%s %s", solver.puzzle(), part)
        .isEqualTo(AnswerText.read(expected.toString()));
  }
}
