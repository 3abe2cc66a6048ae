package aoc.internal.day17;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.Solver;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.testkit.CommandTester;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CubeSolversTest {
  private static final Input GLIDER = Input.of(".#.\n..#\n###");

  private record Stranger(String name) implements CubeEngine {
    @Override
    public String id() {
      if (name.equals("throws")) {
        throw new NoClassDefFoundError("a/Library");
      }
      return name;
    }

    @Override
    public Result run(Job job, Progress progress) {
      return Result.of(-1);
    }
  }

  /** The only way to a test context is through a command. */
  private record Capture(List<Solver> found) implements Command {
    @Override
    public String name() {
      return "capture";
    }

    @Override
    public String summary() {
      return "";
    }

    @Override
    public ExitStatus run(List<String> args, Context context) {
      found.addAll(context.solvers());
      return ExitStatus.OK;
    }
  }

  private static List<Solver> solvers(CubeEngine... strangers) {
    Capture capture = new Capture(new ArrayList<>());
    CommandTester tester = CommandTester.of(capture);
    Arrays.stream(strangers).forEach(tester::service);
    tester.run();
    return capture.found();
  }

  @Test
  void autoIsTheDefaultAndNoVote() {
    List<Solver> solvers = solvers(new Stranger("mine"));
    assertThat(solvers.get(0).engine()).isEqualTo("auto");
    assertThat(solvers.get(0).part1(GLIDER)).isEqualTo(Answer.of(112));
    assertThat(solvers.get(0).part2(GLIDER)).isEqualTo(Answer.of(848));
    assertThat(solvers)
        .hasSize(13)
        .filteredOn(solver -> !solver.independent())
        .containsExactly(solvers.get(0));
    assertThat(solvers.get(12).implementation()).isEqualTo(Stranger.class);
  }

  @Test
  void parametersChangeTheJob() {
    Solver auto = solvers().get(0);
    assertThat(auto.part1(GLIDER.withParameters(Map.of("dims", "10"))))
        .isEqualTo(Answer.of(20_251_648));
    Input lone = Input.of("#").withParameters(Map.of("cycles", "1", "rule", "B1/S"));
    assertThat(auto.part2(lone.withParameters(Map.of("cycles", "1", "rule", "s/b1"))))
        .isEqualTo(Answer.of(80));
    assertThat(auto.part2(Input.of("\n  .#. \n  ..#\n  ###\t\n \n"))).isEqualTo(Answer.of(848));
    assertThat(auto.part2(lone)).isEqualTo(Answer.of(80));
    assertThat(auto.refusal(Part.ONE, GLIDER.withParameters(Map.of("dims", "50", "cycles", "50"))))
        .isPresent();
    assertThatThrownBy(() -> auto.part1(GLIDER.withParameters(Map.of("dims", "1"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("parameter dims");
  }

  @Test
  void aBrokenEngineFailsOnlyWhenItIsAsked() {
    List<Solver> solvers = solvers(new Stranger("throws"));
    assertThat(solvers.subList(0, 12))
        .allSatisfy(solver -> assertThat(solver.part1(GLIDER)).isEqualTo(Answer.of(112)));
    assertThatThrownBy(solvers.get(12)::engine).hasMessage("a/Library");
  }
}
