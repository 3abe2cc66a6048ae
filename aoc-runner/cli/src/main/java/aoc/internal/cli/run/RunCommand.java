package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.report.Report;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Scope;
import aoc.internal.core.run.Trial;
import aoc.internal.core.run.Trials;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.worker.WorkerOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc run}. */
@CommandLine.Command(description = "Run the solver of a day, or of every day of a year.")
public final class RunCommand implements Callable<ExitStatus> {
  @Parameters(index = "0", paramLabel = "YEAR", description = "The event.")
  int year;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DAY",
      description = "The day; without it, every day.")
  @Nullable Integer day;

  @Option(names = "--part", paramLabel = "N", description = "Only part 1 or 2.")
  @Nullable Integer part;

  @Option(
      names = "--engine",
      paramLabel = "NAME|all",
      description = "Which engine; 'aoc list' names them.")
  List<String> engines = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE|-",
      description = "Use this file, not the stored input.")
  @Nullable String file;

  @Option(names = "--example", description = "Use the examples, not the stored input.")
  boolean example;

  @Option(names = "-P", paramLabel = "key=value", description = "Set a parameter of the solver.")
  Map<String, String> parameters = new TreeMap<>();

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
    Scope scope = Scope.of(year, day);
    if (file != null && (example || !scope.isOneDay())) {
      throw new BadInputException(
          example ? "give either --input or --example" : "--input needs a DAY");
    }
    if (waitForUnlock && (offline || !scope.isOneDay())) {
      throw new BadInputException("--wait needs a DAY, and cannot be --offline");
    }
    if (watch && "-".equals(file)) {
      throw new BadInputException("--watch cannot read standard input again; give --input a file");
    }
    if (watch) {
      return watcher
          .get()
          .watch(limits, Optional.ofNullable(file), runner -> runOnce(scope, runner));
    }
    try (Runner runner = runs.runner(limits)) {
      return runOnce(scope, runner);
    }
  }

  private ExitStatus runOnce(Scope scope, Runner runner) {
    boolean broken = !runs.warn(runner, scope).isEmpty();
    // Another engine must not quietly stand in for the user's own, which does not compile.
    if (broken
        && scope.isOneDay()
        && (engines.isEmpty()
            || runner.engines().stream().noneMatch(engine -> scope.contains(engine.puzzle())))) {
      return ExitStatus.FAILED;
    }
    SortedMap<PuzzleId, List<Engine>> inScope = scope.select(runner.engines());
    SortedMap<PuzzleId, List<Engine>> selection =
        engines.isEmpty() ? Scope.defaults(inScope) : Scope.named(inScope, engines);
    Scope.checkParameters(selection, parameters.keySet());
    List<Trials> puzzles = new ArrayList<>();
    selection.forEach(
        (puzzle, chosen) ->
            puzzles.add(new Trials(puzzle, chosen, scope.parts(puzzle, part), parameters)));

    List<Trial> trials =
        chooser
            .get()
            .choose(
                puzzles,
                runner.engines(),
                new InputChooser.Request(
                    Optional.ofNullable(file), example, watch, offline, waitForUnlock));
    ExitStatus status =
        Verdict.exitStatus(
            runs.run(runner, trials, scope.isOneDay() ? Report.Layout.DAY : Report.Layout.YEAR));
    return broken && engines.isEmpty() ? ExitStatus.FAILED : status;
  }
}
