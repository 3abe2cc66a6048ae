package aoc.internal.sat;

import static aoc.internal.sat.Budget.UNLIMITED;
import static aoc.internal.sat.SatSolver.Answer.SATISFIABLE;
import static aoc.internal.sat.SatSolver.Answer.UNKNOWN;
import static aoc.internal.sat.SatSolver.Answer.UNSATISFIABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackendTest {
  static List<Backend> backends() {
    return Backend.available();
  }

  @ParameterizedTest
  @MethodSource("backends")
  void listsEveryModelWhenEachIsBlocked(Backend backend) {
    SatSolver solver = backend.newSolver();
    solver.add(1, 2, 3);
    int models = 0;
    for (; solver.solve(UNLIMITED) == SATISFIABLE; models++) {
      solver.add(IntStream.of(1, 2, 3).map(v -> solver.value(v) ? -v : v).toArray());
    }
    assertThat(models).isEqualTo(7);
  }

  @ParameterizedTest
  @MethodSource("backends")
  void assumptionsBindOneSolve(Backend backend) {
    SatSolver solver = backend.newSolver();
    solver.add(1, 2);
    assertThat(solver.solve(UNLIMITED, -1, -2)).isEqualTo(UNSATISFIABLE);
    assertThat(solver.solve(UNLIMITED, -1, 5)).isEqualTo(SATISFIABLE);
    assertThat(List.of(solver.value(2), solver.value(5))).containsOnly(true);
  }

  @ParameterizedTest
  @MethodSource("backends")
  void noClauseIsTrueAndAnEmptyClauseIsFalse(Backend backend) {
    SatSolver solver = backend.newSolver();
    assertThat(solver.solve(UNLIMITED)).isEqualTo(SATISFIABLE);
    solver.add();
    assertThat(solver.solve(UNLIMITED)).isEqualTo(UNSATISFIABLE);
  }

  @ParameterizedTest
  @MethodSource("backends")
  void aSpentBudgetGivesUnknownAndLeavesNoProcess(Backend backend) {
    SatSolver solver = pigeonholes(backend, 20);
    assertThat(solver.solve(Budget.of(Duration.ofMillis(50)))).isEqualTo(UNKNOWN);
    assertThat(solver.solve(UNLIMITED.orWhen(Budget.of(Duration.ofMillis(50))::spent)))
        .isEqualTo(UNKNOWN);
    assertThat(ProcessHandle.current().children()).isEmpty();
    assertThat(solver.solve(UNLIMITED, 1, 21)).as("two in one hole").isEqualTo(UNSATISFIABLE);
  }

  @ParameterizedTest
  @MethodSource("backends")
  void aVariableInNoClauseMayBeAssumed(Backend backend) {
    SatSolver solver = backend.newSolver();
    solver.add(1, 2, 3);
    solver.add(1, 2, -3);
    solver.add(1, -2, 3);
    solver.add(1, -2, -3);
    assertThat(solver.solve(UNLIMITED, -1, 9)).isEqualTo(UNSATISFIABLE);
  }

  @Test
  void sat4jCanBeStoppedAtAnyStep() {
    SatSolver solver = pigeonholes(Backend.SAT4J, 12);
    for (int looks = 1; looks < 40; looks++) {
      AtomicInteger left = new AtomicInteger(looks);
      assertThat(solver.solve(() -> left.decrementAndGet() < 0)).isEqualTo(UNKNOWN);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aProgramThatCrashesOrLiesIsNamed() {
    assertThatThrownBy(() -> script("exit 1").solve(UNLIMITED, 1))
        .hasMessage("the SAT solver fake failed: it ended with exit code 1");
    assertThatThrownBy(() -> script("echo v -1 0; exit 10").solve(UNLIMITED, 1))
        .hasMessageContaining("breaks a clause");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void findsOnlyExecutablePrograms(@TempDir Path folder) throws IOException {
    Files.createFile(folder.resolve("cadical"));
    assertThat(Files.createFile(folder.resolve("kissat")).toFile().setExecutable(true)).isTrue();
    assertThat(Backend.available(folder.toString()))
        .map(Backend::name)
        .containsExactly("sat4j", "kissat");
  }

  private static SatSolver script(String text) {
    return Backend.program("fake", List.of("sh", "-c", "cat >/dev/null; " + text)).newSolver();
  }

  /** One pigeon too many, which takes resolution exponential time to see. */
  private static SatSolver pigeonholes(Backend backend, int holes) {
    SatSolver solver = backend.newSolver();
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
      solver.add(IntStream.rangeClosed(pigeon * holes + 1, pigeon * holes + holes).toArray());
      for (int other = 0; other < pigeon; other++) {
        for (int hole = 1; hole <= holes; hole++) {
          solver.add(-(pigeon * holes + hole), -(other * holes + hole));
        }
      }
    }
    return solver;
  }

  @ParameterizedTest
  @ValueSource(ints = {Integer.MIN_VALUE, Integer.MAX_VALUE, 2})
  @DisabledOnOs(OS.WINDOWS)
  void aLiteralThatIsNotInTheFormulaIsTheSolversFailure(int literal) {
    assertThatThrownBy(() -> script("echo v 1 " + literal + " 0; exit 10").solve(UNLIMITED, 1))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("the SAT solver fake failed: its model has the literal " + literal);
  }
}
