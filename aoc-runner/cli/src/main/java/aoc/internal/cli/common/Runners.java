package aoc.internal.cli.common;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.LoadGuard;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.LocalRunner;
import aoc.internal.core.run.Runner;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.core.workspace.Debugging;
import aoc.internal.core.workspace.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import javax.inject.Provider;

/** Chooses where solvers run: in this process or in a worker. */
public final class Runners {
  /** For a look at the catalog, where only a constructor can hang. */
  private static final Duration LOOK_LIMIT = Duration.ofSeconds(10);

  private final Terminal terminal;
  private final GlobalOptions options;
  private final Warnings warnings;
  private final Provider<Host> host;

  @Inject
  Runners(Terminal terminal, GlobalOptions options, Warnings warnings, Provider<Host> host) {
    this.terminal = terminal;
    this.options = options;
    this.warnings = warnings;
    this.host = host;
  }

  public Setup setup(Scope scope) {
    return host.get().setup().narrowedTo(scope);
  }

  private Optional<Workspace> workspace() {
    return host.get().workspace();
  }

  /** The bundled engines of a puzzle in this process, with none of the user's code loaded. */
  public Runner bundled(PuzzleId puzzle) {
    return new LocalRunner(
        new Host(
            setup(Scope.of(puzzle)).withoutUsersCode(),
            terminal,
            options.format(),
            LoadGuard.NONE,
            warnings::about));
  }

  /**
   * This process where that is safe, as it starts soonest. A worker keeps limits, keeps one day's
   * stray thread from ending the next day's run, and survives {@code Runtime.halt}.
   */
  public Runner runner(WorkerOptions limits, Scope scope) {
    workspace().ifPresent(Workspace::manifest); // A faulty one stops us before anything loads.
    Setup setup = setup(scope);
    if (limits.given()) {
      return limits.worker(setup);
    }
    if (hasUsersCode()
        && !Debugging.isOn()
        && (!scope.isOneDay() || workspace().filter(Workspace::mayHalt).isPresent())) {
      return limits.patientWorker(setup);
    }
    if (hasUsersCode()) {
      ExitGuard.distrustShutdownHooks();
    }
    return new LocalRunner(host.get().narrowedTo(scope));
  }

  private boolean hasUsersCode() {
    return !host.get().setup().plugins().isEmpty() || host.get().setup().workspace().isPresent();
  }

  /** A runner for looking at the catalog: a worker, unless all code is our own. */
  public Runner onlooker(Scope scope) {
    return hasUsersCode()
        ? new WorkerRunner(setup(scope), LOOK_LIMIT, List.of())
        : new LocalRunner(host.get().narrowedTo(scope));
  }

  /** For running generators: a worker, unless all code is our own and there is no limit. */
  public Runner guarded(WorkerOptions limits, Scope scope) {
    return hasUsersCode() ? limits.worker(setup(scope)) : runner(limits, scope);
  }

  /**
   * Whether the puzzle's generator is ready for use, after a warning if it is not.
   *
   * @throws BadInputException if there is none
   */
  public boolean readyGenerator(Runner runner, PuzzleId puzzle) {
    boolean has = runner.generators().has(puzzle);
    // The bundled generator must not stand in for the user's own.
    boolean loaded = warn(runner, Scope.of(puzzle)).stream().noneMatch(Problem::namesGenerator);
    if (loaded && !has) {
      throw new BadInputException(Generators.missing(puzzle));
    }
    return loaded;
  }

  /**
   * Warns of what failed to load, and returns the problems that are known to be within the scope. A
   * faulty aoc.toml is no mere warning, and throws.
   */
  public List<Problem> warn(Runner runner, Scope scope) {
    workspace().ifPresent(Workspace::manifest);
    runner.problems().forEach(warnings::about);
    List<Problem> inScope = runner.problems(scope);
    inScope.forEach(warnings::explain);
    return inScope;
  }
}
