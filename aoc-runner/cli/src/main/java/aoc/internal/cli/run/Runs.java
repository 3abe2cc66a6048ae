package aoc.internal.cli.run;

import aoc.internal.cli.GlobalOptions;
import aoc.internal.cli.Warnings;
import aoc.internal.cli.report.Report;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.LocalRunner;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Scope;
import aoc.internal.core.run.Trial;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.worker.WorkerOptions;
import aoc.internal.core.worker.WorkerRunner;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Provider;

/** What the commands that run solvers share: loading with warnings, and running with a report. */
public final class Runs {
  /** For a look at the catalog, where only a constructor can hang. */
  private static final Duration LOOK_LIMIT = Duration.ofSeconds(10);

  private final Terminal terminal;
  private final GlobalOptions options;
  private final Warnings warnings;
  private final Provider<Host> host;

  @Inject
  Runs(Terminal terminal, GlobalOptions options, Warnings warnings, Provider<Host> host) {
    this.terminal = terminal;
    this.options = options;
    this.warnings = warnings;
    this.host = host;
  }

  public Setup setup() {
    return host.get().setup();
  }

  /** A worker if the user has set a limit, and otherwise this process. */
  public Runner runner(WorkerOptions limits) {
    return limits.given() ? limits.worker(setup()) : new LocalRunner(host.get());
  }

  /** A runner for looking at the catalog: a worker, unless all code is our own. */
  public Runner onlooker() {
    Setup setup = setup();
    return setup.plugins().isEmpty() && setup.workspace().isEmpty()
        ? new LocalRunner(host.get())
        : new WorkerRunner(setup, LOOK_LIMIT, Optional.empty());
  }

  /**
   * Warns of what failed to load, and returns the problems that are known to be within the scope.
   */
  public List<Problem> warn(Runner runner, Scope scope) {
    runner.problems().forEach(warnings::about);
    List<Problem> inScope = scope.problems(runner);
    inScope.forEach(warnings::explain);
    return inScope;
  }

  /** Runs the trials and reports them in the user's format. */
  public List<Verdict> run(Runner runner, List<Trial> trials, Report.Layout layout) {
    return run(runner, trials, Report.of(options.format(), layout, terminal));
  }

  /** Runs the trials; a refused input is named once, however many engines and parts refuse it. */
  public List<Verdict> run(Runner runner, List<Trial> trials, Report report) {
    List<Verdict> verdicts = new Pipeline(runner, terminal).run(trials, report::add);
    report.finish(verdicts);
    Set<String> notes = new LinkedHashSet<>();
    for (Verdict verdict : verdicts) {
      Trial trial = verdict.trial();
      verdict
          .badInput()
          .ifPresent(
              why ->
                  notes.add(
                      "aoc: "
                          + trial.puzzle()
                          + ", "
                          + trial.source()
                          + " "
                          + trial.name()
                          + ": "
                          + why));
      if (options.debug()) {
        verdict.results().forEach(result -> notes.add(result.attempt().trace()));
      }
    }
    notes.remove("");
    notes.forEach(terminal::note);
    return verdicts;
  }
}
