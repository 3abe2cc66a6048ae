package aoc.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SolverContractTest {
  /** Gives one answer, and refuses the inputs that start with some text. */
  private record Picky(Answer answer, String refused) implements Solver {
    @Override
    public PuzzleId puzzle() {
      return new PuzzleId(2021, 1);
    }

    @Override
    public Answer part1(Input input) {
      return answer;
    }

    @Override
    public List<Example> examples() {
      return List.of(Example.of("ab").part1(7), Example.of("ac").part1(7));
    }

    @Override
    public Optional<String> refusal(Part part, Input input) {
      return input.text().startsWith(refused) ? Optional.of("too hard") : Optional.empty();
    }
  }

  @Test
  void aSolverMayRefuseSomeExamples() {
    assertThat(failures(new Picky(Answer.of(7), "ab"))).isEmpty();
  }

  @Test
  void aSolverThatRefusesEveryExampleFails() {
    assertThat(failures(new Picky(Answer.of(7), "a")))
        .singleElement()
        .asString()
        .contains("nothing was checked");
  }

  @Test
  void aSolverThatSolvesNoExampleFails() {
    assertThat(failures(new Picky(Answer.unsolved(), "z"))).hasSize(1);
  }

  private static List<Throwable> failures(Solver solver) {
    SolverContract contract =
        new SolverContract() {
          @Override
          protected Solver solver() {
            return solver;
          }
        };
    return contract.answersItsExamples().stream()
        .map(test -> catchThrowable(test.getExecutable()::execute))
        .filter(AssertionError.class::isInstance)
        .toList();
  }
}
