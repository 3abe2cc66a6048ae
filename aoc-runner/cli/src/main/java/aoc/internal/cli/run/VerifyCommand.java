package aoc.internal.cli.run;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.internal.cli.GlobalOptions;
import aoc.internal.cli.report.JunitReport;
import aoc.internal.cli.report.Report;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Scope;
import aoc.internal.core.run.Status;
import aoc.internal.core.run.Trial;
import aoc.internal.core.run.Trial.Source;
import aoc.internal.core.run.Trials;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.store.Profile;
import aoc.internal.core.store.Store;
import aoc.internal.core.store.StoreException;
import aoc.internal.core.worker.WorkerOptions;
import aoc.internal.kit.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runs runs;
  private final Provider<Store> store;
  private final GlobalOptions options;
  private final Terminal terminal;
  private final Set<String> damage = new LinkedHashSet<>();

  @Inject
  VerifyCommand(Runs runs, Provider<Store> store, GlobalOptions options, Terminal terminal) {
    this.runs = runs;
    this.store = store;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() throws IOException {
    Scope scope = where.scope();
    List<Profile> profiles = options.namedOrAllProfiles(store.get());
    List<Verdict> verdicts;
    List<Problem> problems;
    try (Runner runner = limits.worker(runs.setup())) {
      runs.warn(runner, scope);
      verdicts = runs.run(runner, trials(scope, runner, profiles), Report.Layout.MATRIX);
      problems = runner.problems();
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
    List<Trial> all = new ArrayList<>();
    if (!runner.problems().isEmpty()
        && runner.engines().stream().noneMatch(engine -> scope.contains(engine.puzzle()))) {
      return all; // The solver that was meant has probably just failed to load.
    }
    Scope.named(scope.select(runner.engines()), engines)
        .forEach(
            (puzzle, chosen) -> {
              Trials trials = new Trials(puzzle, chosen);
              despiteDamage(() -> all.addAll(trials.ofExamples(runner.engines(), store.get())));
              for (Profile profile : profiles) {
                despiteDamage(
                    () ->
                        profile
                            .inputs()
                            .get(puzzle)
                            .ifPresent(
                                input ->
                                    all.addAll(
                                        trials.of(
                                            Source.PROFILE, profile.name(), input, profile))));
              }
            });
    return all;
  }

  /** The known answers that no engine was held to, as "2020 day 1 part 2 (default)". */
  private List<String> uncheckedAnswers(
      Scope scope, List<Profile> profiles, List<Verdict> verdicts) {
    Set<String> tried =
        verdicts.stream()
            .filter(verdict -> verdict.trial().source() == Source.PROFILE)
            .filter(
                verdict ->
                    verdict.results().stream()
                        .anyMatch(result -> result.status() != Status.SKIPPED))
            .map(verdict -> verdict.trial().toString())
            .collect(Collectors.toSet());
    List<String> unchecked = new ArrayList<>();
    for (Profile profile : profiles) {
      profile.answers().puzzles().stream()
          .filter(scope::contains)
          .forEach(
              puzzle ->
                  despiteDamage(
                      () -> {
                        profile
                            .answers()
                            .of(puzzle)
                            .keySet()
                            .forEach(
                                part ->
                                    unchecked.add(
                                        puzzle + " " + part + " (" + profile.name() + ")"));
                        profile
                            .answers()
                            .orphans(puzzle)
                            .forEach(
                                lost ->
                                    unchecked.add(
                                        puzzle
                                            + " "
                                            + lost.part()
                                            + " ("
                                            + profile.name()
                                            + ", whose input has changed)"));
                      }));
    }
    unchecked.removeAll(tried);
    return unchecked;
  }

  /** One damaged file should not hide the state of everything else. */
  private void despiteDamage(Runnable reading) {
    try {
      reading.run();
    } catch (StoreException e) {
      damage.add("" + e.getMessage());
    }
  }
}
