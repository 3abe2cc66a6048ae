package aoc.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Input;
import aoc.toolkit.Day;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandTesterTest {
  static final class Year2021Day04 extends Day {
    @Override
    public Object part1(Input input) {
      return 1;
    }
  }

  private record ListDays(String name, String summary) implements Command {
    @Override
    public ExitStatus run(List<String> args, Context context) {
      context.solvers().forEach(solver -> context.out().print(solver.puzzle().day()));
      return ExitStatus.OK;
    }
  }

  @Test
  void aCommandSeesDaysAmongTheSolvers() {
    CommandTester tester = CommandTester.of(new ListDays("days", "Lists the days."));
    assertThat(tester.service(new Year2021Day04()).run().out()).isEqualTo("4");
  }
}
