package aoc.internal.core.run;

import aoc.api.Input;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Verdict;
import java.util.List;

/** A runner that repeats the default engine's attempts from earlier verdicts, and runs the rest. */
public record Replay(Runner runner, List<Verdict> earlier) implements Runner {
  @Override
  public Attempt attempt(Task task) {
    return earlier.stream()
        .filter(verdict -> answers(verdict, task))
        .map(verdict -> verdict.first().attempt())
        .findFirst()
        .orElseGet(() -> runner.attempt(task));
  }

  @Override
  public List<Engine> engines() {
    return runner.engines();
  }

  @Override
  public List<Problem> problems() {
    return runner.problems();
  }

  @Override
  public Generators generators() {
    return runner.generators();
  }

  private static boolean answers(Verdict verdict, Task task) {
    Input input = verdict.trial().input();
    return verdict.first().engine().equals(task.engine())
        && verdict.trial().part() == task.part()
        && input.text().equals(task.input().text())
        && input.parameters().equals(task.input().parameters());
  }
}
