package aoc.internal.cli.common;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Format;
import aoc.api.PuzzleId;
import aoc.internal.cli.report.RunReport;
import aoc.internal.core.catalog.LoadGuard;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Plan;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.plan.Spoilers;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.run.Care;
import aoc.internal.core.run.LocalRunner;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.core.workspace.Debugging;
import aoc.internal.core.workspace.ExampleFiles;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.site.EventCalendar;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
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
  private final EventCalendar calendar;
  private final Warnings warnings;
  private final RevealOption reveal;
  private final Provider<Host> host;
  private final Provider<Store> store;

  @Inject
  Runs(
      Surroundings surroundings,
      GlobalOptions options,
      Warnings warnings,
      Provider<Host> host,
      Provider<Store> store,
      RevealOption reveal) {
    this.reveal = reveal;
    this.store = store;
    this.terminal = surroundings.terminal();
    this.calendar = new EventCalendar(surroundings.time());
    this.options = options;
    this.warnings = warnings;
    this.host = host;
  }

  public Setup setup(Scope scope) {
    return host.get().setup().narrowedTo(scope);
  }

  public Optional<Workspace> workspace() {
    return host.get().setup().workspace().map(Workspace::new);
  }

  public UserExamples examples() {
    return new UserExamples(
        store.get().examples(), host.get().setup().workspace().map(ExampleFiles::new));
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

  public RevealOption reveal() {
    return reveal;
  }

  public Spoilers spoilers() {
    boolean shown = workspace().map(workspace -> workspace.manifest().spoilers()).orElse(true);
    return shown ? Spoilers.SHOWN : reveal.given ? Spoilers.REVEALED : Spoilers.HIDDEN;
  }

  /**
   * This process where that is safe, as it starts soonest. A worker keeps limits, keeps one day's
   * stray thread from ending the next day's run, and survives {@code Runtime.halt}.
   */
  public Runner runner(WorkerOptions limits, Scope scope) {
    workspace().ifPresent(Workspace::manifest); // A faulty one stops us before anything loads.
    if (limits.given()) {
      return limits.worker(setup(scope));
    }
    if (hasUsersCode()
        && !Debugging.isOn()
        && (!scope.isOneDay() || workspace().filter(Workspace::mayHalt).isPresent())) {
      return limits.patientWorker(setup(scope));
    }
    if (hasUsersCode()) {
      ExitGuard.distrustShutdownHooks();
    }
    return new LocalRunner(host.get().narrowedTo(scope));
  }

  private boolean hasUsersCode() {
    return !host.get().setup().plugins().isEmpty() || workspace().isPresent();
  }

  /** A runner for looking at the catalog: a worker, unless all code is our own. */
  public Runner onlooker(Scope scope) {
    return hasUsersCode()
        ? new WorkerRunner(setup(scope), LOOK_LIMIT, List.of())
        : new LocalRunner(host.get().narrowedTo(scope));
  }

  /**
   * Warns of what failed to load, and returns the problems that are known to be within the scope.
   */
  public List<Problem> warn(Runner runner, Scope scope) {
    runner.problems().forEach(warnings::about);
    List<Problem> inScope = runner.problems(scope);
    inScope.forEach(warnings::explain);
    return inScope;
  }

  public Plan plan(Runner runner, Selection selection, Feed feed) {
    return Plan.of(runner.engines(), examples(), selection, feed, spoilers());
  }

  /**
   * The trials of one profile, with a note if examples must stand in for its inputs. Plain output
   * has no room for that label, so there an example's answer could be taken for the real one.
   */
  public List<Trial> planOrExplain(Runner runner, Selection selection, Feed feed) {
    Plan plan = plan(runner, selection, feed).intact();
    if (feed.examples() == Feed.ExampleUse.NEVER && plan.trials().isEmpty()) {
      throw new BadInputException(
          "profile '"
              + feed.profiles().get(0).name()
              + "' has no inputs; add them with 'aoc input import DIR' or 'aoc input fetch all'");
    }
    if (plan.missing().isEmpty() || feed.examples() == Feed.ExampleUse.NEVER) {
      return plan.trials();
    }
    PuzzleId first = plan.missing().get(0);
    if (feed.examples() == Feed.ExampleUse.ONLY) {
      if (plan.trials().isEmpty()) {
        throw new BadInputException(
            "there is no example with an answer for that; add one with: aoc example add "
                + first.year()
                + " "
                + first.day()
                + " FILE --part N --expect VALUE");
      }
      return plan.trials();
    }
    Profile profile = feed.profiles().get(0);
    String advice = calendar.lockedNote(first).orElseGet(() -> profile.inputs().missing(first));
    if (!profile.exists() && !store.get().profiles().isEmpty()) {
      advice +=
          " (the profiles are: "
              + store.get().profiles().stream().map(Profile::name).collect(joining(", "))
              + ")";
    }
    if (plan.trials().isEmpty() || options.format() == Format.PLAIN) {
      throw new BadInputException(advice);
    }
    terminal.note(
        plan.missing().size() == 1
            ? "Running the EXAMPLE, not your input: " + advice
            : "Running EXAMPLES, not your inputs, for "
                + plan.missing().size()
                + " days that have none in profile '"
                + profile.name()
                + "'; add them with 'aoc input import DIR' or 'aoc input fetch "
                + first.year()
                + "'");
    return plan.trials();
  }

  /** Runs the trials and reports them in the user's format. */
  public List<Verdict> run(Runner runner, List<Trial> trials, RunReport.Layout layout, Care care) {
    List<Verdict> verdicts =
        run(runner, trials, RunReport.of(options.format(), layout, terminal), care);
    verdicts.forEach(
        verdict ->
            verdict.doubts().forEach(doubt -> terminal.warn(verdict.trial() + ": " + doubt)));
    verdicts.stream()
        .filter(verdict -> canShrink(verdict, runner))
        .findFirst()
        .ifPresent(verdict -> terminal.note(verdict.shrinkAdvice() + "."));
    if (verdicts.stream()
        .anyMatch(verdict -> !verdict.results().isEmpty() && verdict.results().get(0).isHidden())) {
      terminal.note(
          "The bundled answers to parts that you have not solved are hidden; --reveal shows them.");
    }
    return verdicts;
  }

  /**
   * Whether the user's engine is in doubt on a real input, and there is another to compare it with.
   */
  private static boolean canShrink(Verdict verdict, Runner runner) {
    return !verdict.trial().isExample()
        && verdict.badInput().isEmpty()
        && verdict.results().stream()
            .anyMatch(result -> result.status().isFailure() && result.engine().origin().isUsers())
        && runner.engines().stream()
                .filter(engine -> engine.puzzle().equals(verdict.trial().puzzle()))
                .count()
            > 1;
  }

  /** Runs the trials; a refused input is named once, however many engines and parts refuse it. */
  public List<Verdict> run(Runner runner, List<Trial> trials, RunReport report, Care care) {
    List<Verdict> verdicts = new Pipeline(runner, terminal, care).run(trials, report::add);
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
