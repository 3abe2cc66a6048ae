package aoc.internal.cli.fuzz;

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
import aoc.internal.core.fuzz.Pairing;
import aoc.internal.core.generate.GeneratorException;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Runner;
import aoc.internal.core.shrink.Deadline;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.shrink.Match;
import aoc.internal.core.shrink.Reduction;
import aoc.internal.core.shrink.Regeneration;
import aoc.internal.core.shrink.Shrunk;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Interruption;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Profile;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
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
      "It generates small inputs, and cuts yours down, for as long as your solver still fails in the same way."
    })
public final class ShrinkCommand implements BuiltInCommand, Callable<ExitStatus> {
  /** How long the exit waits after Ctrl-C, for the best so far to be printed. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  /** The share of the budget that each engine may spend on the whole input. */
  private static final int FIRST_RUN_SHARE = 3;

  /** Cutting can go on for long, and matters less once a generated input is there. */
  private static final Duration SECOND_OPINION = Duration.ofSeconds(10);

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

  @Option(names = "--cut", description = "Only cut your input, and generate none.")
  boolean onlyCut;

  @Option(names = "--keep", description = "Keep the result as an example, without asking.")
  boolean keep;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Provider<Hiding> hiding;
  private final Planner planner;
  private final Runners runners;
  private final Keeper keeper;
  private final Provider<Profile> profile;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  ShrinkCommand(
      Runners runners,
      Keeper keeper,
      Provider<Profile> profile,
      GlobalOptions options,
      Terminal terminal,
      Planner planner,
      Provider<Hiding> hiding) {
    this.hiding = hiding;
    this.planner = planner;
    this.runners = runners;
    this.keeper = keeper;
    this.profile = profile;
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
      runner.silence();
      Trial trial = trial(runner, scope);
      Hiding readied = new Pipeline(runner, terminal).hidingFor(List.of(trial), hiding.get());
      Played first =
          firstDifference(
              runner, trial, Collections.max(List.of(allowed.dividedBy(FIRST_RUN_SHARE), GRACE)));
      try (Interruption interruption = new Interruption(GRACE)) {
        report = shrink(trial, first, new Deadline(end, interruption::happened), readied);
        report.report(terminal).print(options.format(), terminal.out());
      }
    }
    if (!report.whole().differs()) {
      return ExitStatus.OK;
    }
    offer(report);
    return ExitStatus.FAILED;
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

  private record Played(Match match, Duel duel) {}

  /** The first pair of engines that differ on the whole input, or else one that agrees. */
  private Played firstDifference(Runner runner, Trial trial, Duration limit) {
    Engine suspect =
        engine == null ? trial.engines().get(0) : Pairing.named(trial.engines(), engine);
    List<Engine> others =
        against != null
            ? List.of(Pairing.named(trial.engines(), against))
            : references(trial, suspect);
    if (others.isEmpty() || others.contains(suspect)) {
      throw new BadInputException("shrinking takes two engines, and " + Pairing.lonely(suspect));
    }
    Played agreement = null;
    String refusal = "";
    for (Engine other : others) {
      Match match = new Match(runner, suspect, other, trial.part(), parameters);
      Duel duel = match.play(trial.input(), limit, theirs -> limit);
      if (duel.differs()) {
        return new Played(match, duel);
      } else if (duel.reference().answer().isEmpty()) {
        refusal =
            "%s gives no answer to compare with: %s; 'aoc fuzz %s %s' also tries small inputs"
                .formatted(
                    other.name(),
                    duel.reference().text(),
                    trial.puzzle().year(),
                    trial.puzzle().day());
      } else if (!duel.isComparable()) {
        throw new BadInputException(
            "%s has no answer to %s to compare: %s"
                .formatted(suspect.name(), trial.part(), duel.suspect().text()));
      } else if (agreement == null) {
        agreement = new Played(match, duel);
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

  private ShrinkReport shrink(Trial trial, Played whole, Deadline deadline, Hiding readied) {
    Match match = whole.match();
    Optional<Shrunk> generated = Optional.empty();
    Shrunk cut = new Shrunk(whole.duel(), Shrunk.Origin.CUT, 1, /* finished= */ true);
    if (whole.duel().differs()) {
      try (Progress progress = terminal.progress("")) {
        generated = onlyCut ? generated : generate(whole, deadline.share(0.4), progress);
        cut =
            Reduction.of(
                match,
                whole.duel(),
                generated.isPresent() ? deadline.within(SECOND_OPINION) : deadline,
                progress);
      }
    }
    return new ShrinkReport(trial, match, whole.duel(), cut, generated, readied);
  }

  private Optional<Shrunk> generate(Played whole, Deadline deadline, Progress progress) {
    try {
      return whole.match().runner().generators().has(which.puzzle())
          ? Regeneration.of(whole.match(), whole.duel(), 1, deadline, progress)
          : Optional.empty();
    } catch (GeneratorException e) {
      terminal.warn("" + e.getMessage());
      return Optional.empty();
    }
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
