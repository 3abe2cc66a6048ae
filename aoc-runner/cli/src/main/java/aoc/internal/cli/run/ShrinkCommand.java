package aoc.internal.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Runner;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.shrink.Reduction;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Interruption;
import aoc.internal.kit.Names;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc shrink}. */
@CommandLine.Command(
    description = {
      "Find a small input on which your solver differs from another.",
      "It cuts your input down for as long as the bundled solver accepts it and yours still fails in the same way."
    })
public final class ShrinkCommand implements BuiltInCommand, Callable<ExitStatus> {
  /** How long the exit waits after Ctrl-C, for the best so far to be printed. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  /** The share of the budget that each engine may spend on the whole input. */
  private static final int FIRST_RUN_SHARE = 3;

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
  double budget = 60;

  @Option(names = "--keep", description = "Keep the result as an example, without asking.")
  boolean keep;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Provider<Hiding> hiding;
  private final Planner planner;
  private final Runners runners;
  private final Provider<Store> store;
  private final Provider<Profile> profile;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  ShrinkCommand(
      Runners runners,
      Provider<Store> store,
      Provider<Profile> profile,
      GlobalOptions options,
      Terminal terminal,
      Planner planner,
      Provider<Hiding> hiding) {
    this.hiding = hiding;
    this.planner = planner;
    this.runners = runners;
    this.store = store;
    this.profile = profile;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() {
    Duration allowed = Bounds.duration("--budget", budget);
    long deadline = System.nanoTime() + allowed.toNanos();
    Scope scope = Scope.of(which.puzzle());
    ShrinkReport report;
    try (WorkerRunner runner = limits.worker(runners.setup(scope))) {
      runners.warn(runner, scope);
      if (runner.isBlocked(
          new Selection(scope, Stream.ofNullable(engine).toList(), Selection.Unnamed.ALL))) {
        return ExitStatus.FAILED;
      }
      runner.silence();
      Trial trial = trial(runner, scope);
      Hiding readied = new Pipeline(runner, terminal).hidingFor(List.of(trial), hiding.get());
      Reduction reduction =
          firstDifference(
              runner, trial, Collections.max(List.of(allowed.dividedBy(FIRST_RUN_SHARE), GRACE)));
      Duel whole = reduction.best();
      try (Interruption interruption = new Interruption(GRACE)) {
        boolean finished =
            !whole.differs()
                || shrink(
                    reduction,
                    () ->
                        interruption.happened()
                            ? Duration.ZERO
                            : Duration.ofNanos(deadline - System.nanoTime()));
        report = new ShrinkReport(trial, whole, reduction, finished, readied);
        report.report(terminal).print(options.format(), terminal.out());
      }
    }
    report.exampleAnswer().ifPresent(expected -> offer(report, expected));
    return report.whole().differs() ? ExitStatus.FAILED : ExitStatus.OK;
  }

  private Trial trial(Runner runner, Scope scope) {
    Optional<Feed.File> given =
        Optional.ofNullable(file)
            .map(name -> new Feed.File(name, UserFiles.read(name, terminal.in())));
    if (given.isEmpty()) {
      profile.get().inputs().require(which.puzzle());
    }
    Selection selection =
        new Selection(scope, List.of(), Selection.Unnamed.ALL, number, parameters);
    return planner
        .plan(
            runner,
            selection,
            new Feed(Feed.ExampleUse.NEVER, List.of(profile.get()), given, puzzle -> {}))
        .intact()
        .trials()
        .get(0);
  }

  /** The first pair of engines that differ on the whole input, or else one that agrees. */
  private Reduction firstDifference(Runner runner, Trial trial, Duration limit) {
    Engine suspect = engine == null ? trial.engines().get(0) : named(trial, engine);
    List<Engine> others =
        against != null ? List.of(named(trial, against)) : references(trial, suspect);
    if (others.isEmpty() || others.contains(suspect)) {
      throw new BadInputException(
          "shrinking takes two engines, and "
              + trial.puzzle()
              + " has none to compare "
              + suspect.name()
              + " with");
    }
    Reduction agreement = null;
    String refusal = "";
    for (Engine other : others) {
      Reduction reduction =
          new Reduction(runner, suspect, other, trial.part(), trial.input(), limit);
      Duel duel = reduction.best();
      if (duel.suspect().kind() == Attempt.Kind.DECLINED) {
        throw new BadInputException(
            suspect.name()
                + " has no answer to "
                + trial.part()
                + " to compare: "
                + duel.suspect().text());
      } else if (duel.differs()) {
        return reduction;
      } else if (duel.reference().answer().isEmpty()) {
        refusal = other.name() + " gives no answer to compare with: " + duel.reference().text();
      } else if (agreement == null) {
        agreement = reduction;
      }
    }
    if (agreement == null) {
      throw new BadInputException(refusal);
    }
    return agreement;
  }

  /**
   * The default bundled engine, and then the user's others. The other bundled ones would only
   * repeat it.
   */
  private static List<Engine> references(Trial trial, Engine suspect) {
    List<Engine> others = trial.engines().stream().filter(each -> !each.equals(suspect)).toList();
    return Stream.concat(
            others.stream().filter(each -> !each.isYours()).limit(1),
            others.stream().filter(each -> each.isYours()))
        .toList();
  }

  private static Engine named(Trial trial, String name) {
    return trial.engines().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Names.unknown("engine", name, trial.engines().stream().map(Engine::name).toList()));
  }

  private boolean shrink(Reduction reduction, Supplier<Duration> timeLeft) {
    try (Progress progress = terminal.progress("shrinking")) {
      return reduction.run(timeLeft, progress);
    } catch (UncheckedIOException e) {
      if (timeLeft.get().isZero()) {
        return false; // Ctrl-C ended the worker too.
      }
      throw e;
    }
  }

  private void offer(ShrinkReport report, String expected) {
    boolean canAsk = terminal.typed() && options.format() == Format.TEXT && report.finished();
    if (keep || (canAsk && terminal.confirm("Keep it as an example?").orElse(false))) {
      String name =
          store
              .get()
              .examples()
              .add(
                  which.puzzle(),
                  report.reduction().best().text().getBytes(UTF_8),
                  parameters,
                  Part.of(number),
                  expected,
                  /* force= */ false);
      terminal.note("Kept as " + name + ", which expects " + expected + ".");
    } else if (!canAsk && options.format() == Format.TEXT) {
      terminal.note("--keep keeps it as an example.");
    }
  }
}
