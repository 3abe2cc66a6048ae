package aoc.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class StoredAnswersTest {
  private record Length(PuzzleId puzzle) implements Solver {
    @Override
    public Answer part1(Input input) {
      return Answer.of(input.text().length());
    }
  }

  private static final Solver SOLVER = new Length(new PuzzleId(2021, 1));

  @TempDir Path home;

  @Test
  void makesATestOfEachKnownAnswer() throws Throwable {
    Map.of("right", "4", "wrong", "5")
        .forEach(
            (name, answer) -> {
              Profile profile = Store.open(home).profile(name);
              profile.inputs().add(SOLVER.puzzle(), "abc".getBytes(UTF_8), false);
              profile
                  .answers()
                  .set(SOLVER.puzzle(), Part.ONE, answer, KnownAnswer.Standing.CONFIRMED, false);
            });
    List<DynamicTest> tests = StoredAnswers.in(home).tests(SOLVER);
    assertThat(tests)
        .extracting(DynamicTest::getDisplayName)
        .containsExactly("Length, 2021 day 1 part 1 (right)", "Length, 2021 day 1 part 1 (wrong)");
    tests.get(0).getExecutable().execute();
    assertThatThrownBy(tests.get(1).getExecutable()::execute).isInstanceOf(AssertionError.class);
  }

  @Test
  void anEmptyStoreSkipsAndDoesNotPass() {
    assertThatThrownBy(StoredAnswers.in(home).tests(SOLVER).get(0).getExecutable()::execute)
        .isInstanceOf(TestAbortedException.class);
  }
}
