package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Runs;
import aoc.internal.cli.common.SelectionOptions;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.RunReport;
import aoc.internal.cli.site.Fetcher;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Care;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.site.EventCalendar;
import aoc.internal.core.site.Token;
import aoc.internal.core.store.Profile;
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
  @Mixin SelectionOptions arguments = new SelectionOptions();

  @Option(names = "--watch", description = "Run again on every save, examples first.")
  boolean watch;

  @Option(names = "--offline", description = "Never fetch a missing input.")
  boolean offline;

  @Option(names = "--wait", description = "Count down to the unlock, then fetch the input.")
  boolean waitForUnlock;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runs runs;
  private final Provider<Profile> profile;
  private final Surroundings surroundings;
  private final Provider<Fetcher> fetcher;
  private final Provider<Watcher> watcher;

  @Inject
  RunCommand(
      Runs runs,
      Provider<Profile> profile,
      Surroundings surroundings,
      Provider<Fetcher> fetcher,
      Provider<Watcher> watcher) {
    this.runs = runs;
    this.profile = profile;
    this.surroundings = surroundings;
    this.fetcher = fetcher;
    this.watcher = watcher;
  }

  @Override
  public ExitStatus call() {
    Selection selection = arguments.selection(Selection.Unnamed.DEFAULT);
    if (waitForUnlock && (offline || !selection.scope().isOneDay())) {
      throw new BadInputException("--wait needs a DAY, and cannot be --offline");
    }
    if (watch && arguments.file().equals(Optional.of("-"))) {
      throw new BadInputException("--watch cannot read standard input again; give --input a file");
    }
    if (watch) {
      return watcher.get().watch(limits, arguments.file(), runner -> runOnce(selection, runner));
    }
    try (Runner runner = runs.runner(limits, selection.scope())) {
      return runOnce(selection, runner);
    }
  }

  private ExitStatus runOnce(Selection selection, Runner runner) {
    boolean broken = !runs.warn(runner, selection.scope()).isEmpty();
    if (runner.isBlocked(selection)) {
      return ExitStatus.FAILED;
    }
    Scope scope = selection.scope();
    if (scope.isOneDay()
        && runner.engines().stream().noneMatch(engine -> scope.contains(engine.puzzle()))) {
      new EventCalendar(surroundings.time())
          .lockedNote(new PuzzleId(scope.year(), scope.day()))
          .ifPresent(surroundings.terminal()::note);
    }
    Feed feed =
        arguments.feed(
            watch ? Feed.ExampleUse.FIRST : Feed.ExampleUse.FALLBACK,
            profile.get(),
            surroundings.terminal().in(),
            this::fetch);
    RunReport.Layout layout =
        selection.scope().isOneDay() ? RunReport.Layout.DAY : RunReport.Layout.YEAR;
    ExitStatus status =
        Verdict.exitStatus(
            runs.run(runner, runs.planOrExplain(runner, selection, feed), layout, Care.QUICK));
    return broken && selection.names().isEmpty() ? ExitStatus.FAILED : status;
  }

  private void fetch(PuzzleId puzzle) {
    if (!offline && (waitForUnlock || Token.exists(surroundings.environment(), profile.get()))) {
      fetcher.get().fetchIfUnlocked(puzzle, waitForUnlock);
    }
  }
}
