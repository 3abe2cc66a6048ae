package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.report.Report;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Scope;
import aoc.internal.core.run.Selection;
import aoc.internal.core.run.Trial;
import aoc.internal.core.run.Trials;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.worker.WorkerOptions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc run}. */
@CommandLine.Command(description = "Run the solver of a day, or of every day of a year.")
public final class RunCommand implements Callable<ExitStatus> {
  @Mixin Selection selection = new Selection();

  @Option(names = "--watch", description = "Run again on every save, examples first.")
  boolean watch;

  @Option(names = "--offline", description = "Never fetch a missing input.")
  boolean offline;

  @Option(names = "--wait", description = "Count down to the unlock, then fetch the input.")
  boolean waitForUnlock;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runs runs;
  private final Provider<InputChooser> chooser;
  private final Provider<Watcher> watcher;

  @Inject
  RunCommand(Runs runs, Provider<InputChooser> chooser, Provider<Watcher> watcher) {
    this.runs = runs;
    this.chooser = chooser;
    this.watcher = watcher;
  }

  @Override
  public ExitStatus call() {
    Scope scope = selection.scope();
    if (waitForUnlock && (offline || !scope.isOneDay())) {
      throw new BadInputException("--wait needs a DAY, and cannot be --offline");
    }
    if (watch && selection.file().equals(Optional.of("-"))) {
      throw new BadInputException("--watch cannot read standard input again; give --input a file");
    }
    if (watch) {
      return watcher.get().watch(limits, selection.file(), runner -> runOnce(scope, runner));
    }
    try (Runner runner = runs.runner(limits)) {
      return runOnce(scope, runner);
    }
  }

  private ExitStatus runOnce(Scope scope, Runner runner) {
    boolean broken = !runs.warn(runner, scope).isEmpty();
    if (scope.isBlocked(runner, selection.namesEngines())) {
      return ExitStatus.FAILED;
    }
    List<Trials> puzzles = selection.plan(runner.engines(), false);
    List<Trial> trials =
        chooser
            .get()
            .choose(
                puzzles,
                runner.engines(),
                new InputChooser.Request(
                    selection.file(), selection.onlyExamples(), watch, offline, waitForUnlock));
    ExitStatus status =
        Verdict.exitStatus(
            runs.run(runner, trials, scope.isOneDay() ? Report.Layout.DAY : Report.Layout.YEAR));
    return broken && !selection.namesEngines() ? ExitStatus.FAILED : status;
  }
}
