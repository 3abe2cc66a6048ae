package aoc.internal.cli.run;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.RevealOption;
import aoc.internal.cli.common.Runs;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.JunitReport;
import aoc.internal.cli.report.RunReport;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Plan;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.plan.Trial.Source;
import aoc.internal.core.run.Care;
import aoc.internal.core.run.Result;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Status;
import aoc.internal.core.run.Verdict;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import aoc.internal.store.StoreException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc verify}. */
@CommandLine.Command(description = "Check every engine on every example and stored input.")
public final class VerifyCommand implements Callable<ExitStatus> {
  /** More puzzles than this are shown as a calendar. */
  private static final int MOST_MATRICES = 5;

  @Mixin ScopeArguments where = new ScopeArguments();

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "Only this engine; may be repeated.")
  List<String> engines = new ArrayList<>();

  @Option(names = "--strict", description = "Fail if a known answer was checked by no engine.")
  boolean strict;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
  @Nullable Path junit;

  @Mixin RevealOption reveal;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runs runs;
  private final Provider<Store> store;
  private final GlobalOptions options;
  private final Terminal terminal;
  private final Set<String> damage = new LinkedHashSet<>();

  private final Set<Integer> ownYears = new HashSet<>();

  @Inject
  VerifyCommand(Runs runs, Provider<Store> store, GlobalOptions options, Terminal terminal) {
    this.runs = runs;
    this.reveal = runs.reveal();
    this.store = store;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() throws IOException {
    Scope scope = where.scope();
    List<Profile> profiles = options.namedOrAllProfiles(store.get());
    profiles.forEach(profile -> profile.inputs().readable(terminal::warn));
    List<Verdict> verdicts;
    List<Problem> problems;
    try (Runner runner = limits.worker(runs.setup(scope))) {
      runs.warn(runner, scope);
      List<Trial> trials = trials(scope, runner, profiles);
      boolean few = trials.stream().map(Trial::puzzle).distinct().count() <= MOST_MATRICES;
      verdicts =
          runs.run(
              runner,
              trials,
              few ? RunReport.Layout.MATRIX : RunReport.Layout.CALENDAR,
              Care.BOTH_WAYS);
      problems = runner.problems();
      runner.engines().stream()
          .filter(engine -> engine.origin() == Origin.WORKSPACE)
          .forEach(engine -> ownYears.add(engine.puzzle().year()));
    }
    List<String> unchecked = uncheckedAnswers(scope, profiles, verdicts);
    Summary summary = new Summary(verdicts, problems, unchecked, List.copyOf(damage), strict);
    summary.print(options.format() == Format.TEXT ? terminal.out() : terminal.err());
    if (junit != null) {
      AtomicFiles.write(junit, JunitReport.of(verdicts, summary.faults()));
    }
    return summary.status();
  }

  private List<Trial> trials(Scope scope, Runner runner, List<Profile> profiles) {
    if (!runner.problems().isEmpty()
        && runner.engines().stream().noneMatch(engine -> scope.contains(engine.puzzle()))) {
      return List.of(); // The solver that was meant has probably just failed to load.
    }
    Plan plan =
        runs.plan(runner, new Selection(scope, engines), new Feed(Feed.ExampleUse.EVERY, profiles));
    plan.damage().forEach(e -> damage.add("" + e.getMessage()));
    return plan.trials();
  }

  /**
   * In a year that the user is solving, a bundled engine does not cover for theirs unless it was
   * named.
   */
  private boolean checks(Result result) {
    Engine engine = result.engine();
    return result.status() != Status.SKIPPED
        && (engine.origin().isUsers()
            || !engines.isEmpty()
            || !ownYears.contains(engine.puzzle().year()));
  }

  /** The known answers that no engine was held to, as "2020 day 1 part 2 (default)". */
  private List<String> uncheckedAnswers(
      Scope scope, List<Profile> profiles, List<Verdict> verdicts) {
    Set<Trial.Key> tried =
        verdicts.stream()
            .filter(verdict -> verdict.results().stream().anyMatch(this::checks))
            .map(verdict -> verdict.trial().key())
            .collect(Collectors.toSet());
    List<Trial.Key> known = new ArrayList<>();
    for (Profile profile : profiles) {
      for (PuzzleId puzzle :
          profile.answers().puzzles().stream().filter(scope::contains).toList()) {
        try {
          for (Part part : profile.answers().of(puzzle).keySet()) {
            known.add(new Trial.Key(puzzle, part, Source.PROFILE, profile.name()));
          }
          for (KnownAnswer lost : profile.answers().orphans(puzzle)) {
            known.add(
                new Trial.Key(
                    puzzle,
                    lost.part(),
                    Source.PROFILE,
                    profile.name() + ", whose input has changed"));
          }
        } catch (StoreException e) {
          damage.add(
              "" + e.getMessage()); // One damaged file should not hide the state of the rest.
        }
      }
    }
    return known.stream().filter(key -> !tried.contains(key)).map(Trial.Key::toString).toList();
  }
}
