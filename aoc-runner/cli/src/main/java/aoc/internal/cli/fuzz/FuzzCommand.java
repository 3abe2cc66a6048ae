package aoc.internal.cli.fuzz;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.JunitReport;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.fuzz.Fuzzer;
import aoc.internal.core.fuzz.Outcome;
import aoc.internal.core.fuzz.Pairing;
import aoc.internal.core.generate.GeneratorException;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.shrink.Deadline;
import aoc.internal.core.shrink.Match;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Interruption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc fuzz}. */
@CommandLine.Command(
    description = {
      "Test your solvers on made-up inputs, and show a small one where they go wrong.",
      "Each round makes an input like a real one, and compares your answer with the bundled solver's. It needs no account."
    })
public final class FuzzCommand implements BuiltInCommand, Callable<ExitStatus> {
  private static final int USUAL_ROUNDS = 200;
  private static final Duration USUAL_TIME_OF_A_DAY = Duration.ofSeconds(25);

  /** Without --timeout, a part that has answered before hangs after this, or more if it is slow. */
  private static final Duration USUAL_LIMIT = Duration.ofSeconds(10);

  /** How long the exit waits after Ctrl-C, for what is known so far to be printed. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  @Mixin ScopeArguments where = new ScopeArguments();

  @Option(names = "--part", paramLabel = "N", description = "Only part 1 or 2.")
  @Nullable Integer part;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "The engine to test; by default each of yours. May be repeated.")
  List<String> engines = new ArrayList<>();

  @Option(
      names = "--against",
      paramLabel = "NAME",
      description = "The engine to compare with; by default the bundled one.")
  @Nullable String against;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many inputs of real size to try for each day (200).")
  @Nullable Integer rounds;

  @Mixin SeedOption seed = new SeedOption();

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "The time for all days together (25 for each; 0 for no limit).")
  @Nullable Double budget;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
  @Nullable Path junit;

  @Option(names = "--keep", description = "Keep each small input as an example, without asking.")
  boolean keep;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runners runners;
  private final Disclosure disclosure;
  private final Keeper keeper;
  private final Terminal terminal;
  private final GlobalOptions options;

  @Inject
  FuzzCommand(
      Runners runners,
      Disclosure disclosure,
      Keeper keeper,
      Terminal terminal,
      GlobalOptions options) {
    this.runners = runners;
    this.disclosure = disclosure;
    this.keeper = keeper;
    this.terminal = terminal;
    this.options = options;
  }

  @Override
  public ExitStatus call() throws IOException {
    JunitReport.begin(junit, "fuzz");
    Scope scope = where.scope();
    FuzzReport report = new FuzzReport(terminal, options, limits.asOptions(), seed.value());
    try (WorkerRunner runner = limits.worker(runners.setup(scope));
        Interruption interruption = new Interruption(GRACE)) {
      runner.silence();
      runners.warn(runner, scope);
      Selection selection =
          new Selection(scope, engines, Selection.Unnamed.YOUR_PUZZLES, part, Map.of());
      if (hasSomethingToTest(runner, selection)) {
        fuzzAll(runner, pairings(runner, selection), interruption::happened, report);
      }
      if (!interruption.happened()) {
        runners.warn(runner, scope); // A generator is loaded only when it is needed.
      }
      runner.problems().stream()
          .filter(problem -> concerns(problem, scope))
          .forEach(problem -> report.addFault(problem.toString()));
      report.finish(keep || keeper.canAsk());
      if (junit != null) {
        JunitReport.FILE.write(junit, report.junit());
      }
    }
    for (FuzzReport.Row row : report.differences()) {
      keeper.offer(row.shown().orElseThrow(), row.outcome().part(), /* mayBePublic= */ true, keep);
    }
    return report.status();
  }

  /** The bundled engines stand in only where they were surely meant. */
  private boolean hasSomethingToTest(Runner runner, Selection selection) {
    Scope scope = selection.scope();
    if (!engines.isEmpty()
        || runner.engines().stream()
            .anyMatch(engine -> engine.isYours() && scope.contains(engine.puzzle()))) {
      return !runner.isBlocked(selection);
    }
    if (runner.problems().isEmpty() && scope.equals(Scope.ALL)) {
      throw new BadInputException(
          "there is no solver of yours here; run this in your workspace, or start one with: aoc new YEAR DAY");
    }
    if (runner.problems().stream().anyMatch(problem -> concerns(problem, scope))) {
      return false;
    }
    terminal.warn(
        "there is no solver of yours for that here, so the bundled ones are tested; yours are found in their workspace");
    return true;
  }

  private static boolean concerns(Problem problem, Scope scope) {
    return problem.puzzle().map(scope::contains).orElse(true);
  }

  /** Among many days that are only bundled, those with one engine are not worth a line each. */
  private List<Pairing> pairings(Runner runner, Selection selection) {
    Scope scope = selection.scope();
    Map<PuzzleId, List<Engine>> all = scope.select(runner.engines());
    if (against != null) {
      Pairing.named(all.values().stream().flatMap(List::stream).toList(), against);
    }
    return selection.chosen(runner.engines()).stream()
        .map(
            chosen ->
                Pairing.of(
                    all.getOrDefault(chosen.get(0).puzzle(), chosen),
                    chosen,
                    Optional.ofNullable(against)))
        .filter(
            pairing ->
                scope.isOneDay()
                    || pairing.reference().isPresent()
                    || pairing.suspects().get(0).isYours())
        .toList();
  }

  private void fuzzAll(
      Runner runner, List<Pairing> pairings, BooleanSupplier interrupted, FuzzReport report) {
    Deadline whole = Deadline.after(timeFor(pairings.size()), interrupted);
    int count = roundsOfADay();
    for (int i = 0; i < pairings.size() && !interrupted.getAsBoolean(); i++) {
      Deadline own = whole.share(1.0 / (pairings.size() - i));
      List<Outcome> outcomes;
      try (Progress progress = terminal.progress("fuzz")) {
        progress.update(i, pairings.size() > 1 ? pairings.size() : 0);
        outcomes =
            fuzz(
                runner,
                pairings.get(i),
                new Fuzzer(seed.value(), count, limits.timeout().orElse(USUAL_LIMIT), progress),
                budget == null && rounds == null ? own.within(USUAL_TIME_OF_A_DAY) : own);
      } catch (GeneratorException | UncheckedIOException e) {
        if (interrupted.getAsBoolean()) {
          return; // Ctrl-C ended the worker too.
        }
        report.addFault("" + e.getMessage());
        outcomes = skipped(pairings.get(i), "" + e.getMessage());
      }
      outcomes.forEach(outcome -> report.add(outcome, shown(runner, outcome)));
    }
  }

  /** A budget alone is meant to be used up. */
  private int roundsOfADay() {
    if (rounds != null) {
      return Bounds.within("--rounds", rounds, 1, Integer.MAX_VALUE);
    }
    return budget == null || budget == 0 ? USUAL_ROUNDS : Integer.MAX_VALUE;
  }

  /** A number of rounds alone is meant to be played, however long that takes. */
  private Duration timeFor(int days) {
    return budget == null && rounds == null
        ? USUAL_TIME_OF_A_DAY.multipliedBy(days)
        : Bounds.duration("--budget", budget == null ? 0 : budget);
  }

  private List<Outcome> fuzz(Runner runner, Pairing pairing, Fuzzer fuzzer, Deadline deadline) {
    Engine first = pairing.suspects().get(0);
    if (pairing.reference().isEmpty()) {
      return skipped(
          pairing,
          against == null ? Pairing.lonely(first) : "it has no other engine named " + against);
    }
    boolean hasGenerator = runner.generators().has(first.puzzle());
    if (runner.problems(Scope.of(first.puzzle())).stream().anyMatch(Problem::namesGenerator)) {
      return skipped(pairing, "your generator did not load");
    }
    if (!hasGenerator) {
      return skipped(pairing, Generators.missing(first.puzzle()));
    }
    List<Match> matches = new ArrayList<>();
    for (Part each : where.scope().parts(first.puzzle(), part)) {
      for (Engine suspect : pairing.suspects()) {
        matches.add(new Match(runner, suspect, pairing.reference().get(), each, Map.of()));
      }
    }
    return matches.isEmpty() ? List.of() : fuzzer.run(matches, deadline);
  }

  private List<Outcome> skipped(Pairing pairing, String why) {
    return where.scope().parts(pairing.suspects().get(0).puzzle(), part).stream()
        .flatMap(
            each -> pairing.suspects().stream().map(engine -> Outcome.skipped(engine, each, why)))
        .toList();
  }

  private Optional<ShownDuel> shown(Runner runner, Outcome outcome) {
    return outcome
        .finding()
        .map(finding -> finding.shrunk().duel())
        .map(
            duel ->
                ShownDuel.of(
                    duel,
                    outcome.engine(),
                    outcome.reference().orElseThrow(),
                    (engine, answer) ->
                        disclosure.hides(runner, engine, outcome.part(), duel.input(), answer)));
  }
}
