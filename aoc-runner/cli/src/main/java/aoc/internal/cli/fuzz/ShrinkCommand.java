package aoc.internal.cli.fuzz;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Part;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.shrink.Deadline;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Interruption;
import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc shrink}. */
@CommandLine.Command(
    description = {
      "Find a small input on which your solver differs from another.",
      "It generates small inputs, and cuts yours down, for as long as your solver still fails in the same way."
    })
public final class ShrinkCommand implements BuiltInCommand, Callable<ExitStatus> {
  /** How long the exit waits after Ctrl-C, for the best so far to be printed. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Option(names = "--part", required = true, paramLabel = "N", description = "1 or 2.")
  int number;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "The engine to examine; by default your own.")
  @Nullable String engine;

  @Option(
      names = "--against",
      paramLabel = "NAME",
      description = "The engine to compare with; by default the first that differs.")
  @Nullable String against;

  @Option(
      names = "--input",
      paramLabel = "FILE|-",
      description = "Start from this file, not the stored input.")
  @Nullable String file;

  @Option(names = "-P", paramLabel = "key=value", description = "Set a parameter of both solvers.")
  Map<String, String> parameters = new TreeMap<>();

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "Stop after this long, with the best so far (60; 0 for no limit).")
  double budget = Shrinking.USUAL_BUDGET.toSeconds();

  @Option(names = "--cut", description = "Only cut your input, and generate none.")
  boolean onlyCut;

  @Option(names = "--keep", description = "Keep the result as an example, without asking.")
  boolean keep;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runners runners;
  private final Shrinking shrinking;
  private final Keeper keeper;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  ShrinkCommand(
      Runners runners,
      Shrinking shrinking,
      Keeper keeper,
      GlobalOptions options,
      Terminal terminal) {
    this.runners = runners;
    this.shrinking = shrinking;
    this.keeper = keeper;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() throws IOException {
    Duration allowed = Bounds.duration("--budget", budget);
    long end = System.nanoTime() + allowed.toNanos();
    Scope scope = Scope.of(which.puzzle());
    ShrinkReport report;
    try (WorkerRunner runner = limits.worker(runners.setup(scope))) {
      runners.warn(runner, scope);
      if (runner.isBlocked(
          new Selection(scope, Stream.ofNullable(engine).toList(), Selection.Unnamed.ALL))) {
        return ExitStatus.FAILED;
      }
      Optional<Feed.File> given =
          Optional.ofNullable(file)
              .map(name -> new Feed.File(name, UserFiles.read(name, terminal.in())));
      Shrinking.Order order =
          new Shrinking.Order(
              which.puzzle(),
              number,
              parameters,
              given,
              Optional.ofNullable(engine),
              Optional.ofNullable(against));
      Shrinking.Start start = shrinking.compare(runner, order, allowed);
      try (Interruption interruption = new Interruption(GRACE)) {
        report = shrinking.shrink(start, new Deadline(end, interruption::happened), onlyCut);
      }
    }
    if (!report.whole().differs()) {
      return ExitStatus.OK;
    }
    offer(report);
    return ExitStatus.FAILED;
  }

  private void offer(ShrinkReport report) throws IOException {
    ShownDuel shown = report.shown(report.best());
    if (keep || (keeper.canAsk() && report.best().finished())) {
      keeper.offer(shown, Part.of(number), /* mayBePublic= */ false, keep);
    } else if (options.format() == Format.TEXT && shown.reference().answer().isPresent()) {
      terminal.note("--keep keeps it as an example.");
    }
  }
}
