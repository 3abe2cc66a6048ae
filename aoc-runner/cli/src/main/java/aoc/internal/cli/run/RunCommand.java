package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.SelectionOptions;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.RunReport;
import aoc.internal.cli.site.Fetcher;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pace;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.core.workspace.Lookalikes;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Token;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc run}. */
@CommandLine.Command(
    description = "Run the solver of a day, of some days, of a year, or of every input.")
public final class RunCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Mixin SelectionOptions arguments = new SelectionOptions();

  @Option(names = "--watch", description = "Run again on every save, examples first.")
  boolean watch;

  @Option(names = "--offline", description = "Never fetch a missing input.")
  boolean offline;

  @Option(names = "--wait", description = "Count down to the unlock, then fetch the input.")
  boolean waitForUnlock;

  @Option(
      names = "--debugger",
      arity = "0..1",
      fallbackValue = "5005",
      paramLabel = "PORT",
      description = "Wait for a debugger to attach (port 5005).")
  @Nullable Integer debugger;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final EventCalendar calendar;
  private final Provider<Hiding> hiding;
  private final Reporter reporter;
  private final Planner planner;
  private final Runners runners;
  private final Provider<Profile> profile;
  private final Surroundings surroundings;
  private final Provider<Fetcher> fetcher;
  private final Provider<Watcher> watcher;

  @Inject
  RunCommand(
      Runners runners,
      Provider<Profile> profile,
      Surroundings surroundings,
      Provider<Fetcher> fetcher,
      Provider<Watcher> watcher,
      Planner planner,
      Reporter reporter,
      Provider<Hiding> hiding,
      EventCalendar calendar) {
    this.calendar = calendar;
    this.hiding = hiding;
    this.reporter = reporter;
    this.planner = planner;
    this.runners = runners;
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
    if (watch && debugger != null) {
      throw new BadInputException("give either --watch or --debugger");
    }
    if (watch) {
      watchUntilKilled(selection);
    }
    if (debugger != null) {
      surroundings
          .terminal()
          .note(
              "Waiting for a debugger: attach your IDE to localhost:"
                  + debugger
                  + ", or run: jdb -attach "
                  + debugger);
    }
    try (Runner runner =
        debugger == null
            ? runners.runner(limits, selection.scope())
            : limits.debuggedWorker(runners.setup(selection.scope()), debugger)) {
      return runOnce(selection, runner);
    }
  }

  private void watchUntilKilled(Selection selection) {
    Setup setup = runners.setup(selection.scope());
    Watcher.Round round = runner -> runOnce(selection, runner);
    try (Watcher.Watch rounds =
        watcher
            .get()
            .open(
                setup,
                limits::patientWorker,
                arguments.file(),
                "Watching for changes; Ctrl-C stops.")) {
      rounds.begin(round);
      while (true) {
        if (rounds.noticesChange()) {
          surroundings.terminal().note(Watcher.CHANGED);
          rounds.begin(round);
        }
      }
    }
  }

  private ExitStatus runOnce(Selection selection, Runner runner) {
    boolean broken = !runners.warn(runner, selection.scope()).isEmpty();
    if (runner.isBlocked(selection)) {
      return ExitStatus.FAILED;
    }
    if (selection.scope().isOneDay()
        && selection.names().isEmpty()
        && runner.problems().isEmpty()) {
      explainMissingSolver(selection.scope(), runner);
    }
    Feed feed =
        arguments.feed(
            watch ? Feed.ExampleUse.FIRST : Feed.ExampleUse.FALLBACK,
            profile.get(),
            surroundings.terminal().in(),
            this::fetch);
    List<Trial> trials = planner.planOrExplain(runner, selection, feed);
    boolean oneYear =
        trials.isEmpty()
            || trials.get(0).puzzle().year() == trials.get(trials.size() - 1).puzzle().year();
    RunReport.Layout layout =
        selection.scope().isOneDay()
            ? RunReport.Layout.DAY
            : oneYear ? RunReport.Layout.YEAR : RunReport.Layout.CALENDAR;
    Pipeline pipeline =
        new Pipeline(runner, surroundings.terminal(), watch ? Pace.WATCHED : Pace.UNATTENDED);
    ExitStatus status =
        Verdict.exitStatus(reporter.run(pipeline, trials, reporter.report(layout), hiding.get()));
    return broken && selection.names().isEmpty() ? ExitStatus.FAILED : status;
  }

  /** Where the user has no solver for a day, there may be more to say than just that. */
  private void explainMissingSolver(Scope scope, Runner runner) {
    PuzzleId puzzle = new PuzzleId(scope.year(), scope.day());
    List<Origin> origins =
        runner.engines().stream()
            .filter(engine -> engine.puzzle().equals(puzzle))
            .map(Engine::origin)
            .toList();
    Optional<String> advice =
        runners
            .setup(scope)
            .workspace()
            .map(Workspace::new)
            .filter(workspace -> origins.stream().allMatch(Origin.BUNDLED::equals))
            .flatMap(workspace -> Lookalikes.advice(workspace, puzzle));
    if (advice.isPresent()) {
      throw new BadInputException(
          advice.get() + (origins.isEmpty() ? "" : " (--engine bundled runs the bundled solver)"));
    }

    Optional<String> locked = origins.isEmpty() ? calendar.lockedNote(puzzle) : Optional.empty();
    if (locked.isPresent()) {
      try {
        scope.select(runner.engines());
      } catch (BadInputException noSolver) {
        throw new BadInputException(noSolver.getMessage() + ". " + locked.get());
      }
    }
  }

  private void fetch(PuzzleId puzzle) {
    if (!offline && (waitForUnlock || Token.exists(surroundings.environment(), profile.get()))) {
      fetcher.get().fetchIfUnlocked(puzzle, waitForUnlock);
    }
  }
}
