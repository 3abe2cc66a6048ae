package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.common.Warnings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.JunitReport;
import aoc.internal.cli.report.RunReport;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.pack.Keyring;
import aoc.internal.core.pack.Pack;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Plan;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.core.worker.SecretWorker;
import aoc.internal.store.Examples;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import aoc.internal.store.StoreException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc verify}. */
@CommandLine.Command(
    description =
        "Check your engines, or else the bundled ones, on every example and stored input.")
public final class VerifyCommand implements BuiltInCommand, Callable<ExitStatus> {
  /** More puzzles than this are shown as a calendar. */
  private static final int MOST_MATRICES = 5;

  @Mixin ScopeArguments where = new ScopeArguments();

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "Only this engine; may be repeated.")
  List<String> engines = new ArrayList<>();

  @Option(
      names = "--strict",
      description = "Fail if no real input checked a part of yours, or no engine a known answer.")
  boolean strict;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
  @Nullable Path junit;

  @Option(
      names = "--pack",
      paramLabel = "FILE",
      description = "Check against a pack, not the store, and show no input or answer.")
  @Nullable Path pack;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Provider<Hiding> hiding;
  private final Reporter reporter;
  private final Planner planner;
  private final Runners runners;
  private final Provider<Store> store;
  private final Provider<Keyring> keyring;
  private final GlobalOptions options;
  private final Terminal terminal;
  private final Warnings warnings;
  private final Set<String> damage = new LinkedHashSet<>();

  @Inject
  VerifyCommand(
      Runners runners,
      Provider<Store> store,
      GlobalOptions options,
      Terminal terminal,
      Planner planner,
      Reporter reporter,
      Provider<Hiding> hiding,
      Warnings warnings,
      Provider<Keyring> keyring) {
    this.keyring = keyring;
    this.warnings = warnings;
    this.hiding = hiding;
    this.reporter = reporter;
    this.planner = planner;
    this.runners = runners;
    this.store = store;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() throws IOException {
    JunitReport.begin(junit, "verify");
    Summary summary = pack == null ? checkStore() : checkPack(pack);
    summary.print(options.format() == Format.TEXT ? terminal.out() : terminal.err());
    if (junit != null) {
      JunitReport.FILE.write(
          junit,
          JunitReport.of("verify", JunitReport.casesOf(summary.verdicts()), summary.faults()));
    }
    return summary.status();
  }

  private Summary checkStore() {
    try (Runner runner = limits.worker(runners.setup(where.scope()))) {
      return check(runner, store.get());
    }
  }

  private Summary checkPack(Path file) throws IOException {
    if (!options.profiles().isEmpty()) {
      throw new BadInputException("a pack holds one profile, so --pack takes no --profile");
    }
    Store packed = Pack.open(file, keyring.get()).store();
    try (SecretWorker worker = limits.secretWorker(runners.setup(where.scope()))) {
      return check(worker.runner(), packed);
    }
  }

  private Summary check(Runner runner, Store source) {
    Scope scope = where.scope();
    List<Profile> profiles = options.namedOrAllProfiles(source);
    profiles.forEach(profile -> profile.inputs().readable(terminal::warn));
    runners.warn(runner, scope);
    Selection selection = new Selection(scope, engines, Selection.Unnamed.YOUR_PUZZLES);
    List<Trial> trials = trials(selection, runner, profiles, source.examples());
    boolean few = trials.stream().map(Trial::puzzle).distinct().count() <= MOST_MATRICES;
    RunReport.Layout layout = few ? RunReport.Layout.MATRIX : RunReport.Layout.CALENDAR;
    List<Verdict> verdicts =
        pack == null
            ? reporter.run(runner, trials, layout, hiding.get().fromEveryone())
            : reporter.runInSecret(runner, trials, layout);
    List<Engine> yours = yourEngines(selection, runner);
    Set<PuzzleId> puzzles = yours.stream().map(Engine::puzzle).collect(Collectors.toSet());
    runners.warn(runner, scope); // A class may have failed in a worker that was started since.
    boolean noneOfYours =
        yours.isEmpty() && engines.isEmpty() && runner.engines().stream().anyMatch(Engine::isYours);
    List<String> known =
        knownAnswers(profiles, yours.isEmpty() ? scope::contains : puzzles::contains);
    return new Summary(
        verdicts, yours, noneOfYours, known, warnings.problems(), List.copyOf(damage), strict);
  }

  private List<Trial> trials(
      Selection selection, Runner runner, List<Profile> profiles, Examples examples) {
    Scope scope = selection.scope();
    if (!runner.problems().isEmpty()
        && runner.engines().stream().noneMatch(engine -> scope.contains(engine.puzzle()))) {
      return List.of(); // The solver that was meant has probably just failed to load.
    }
    Plan plan =
        planner.plan(runner, selection, new Feed(Feed.ExampleUse.EVERY, profiles), examples);
    plan.damage().forEach(e -> damage.add("" + e.getMessage()));
    return plan.trials();
  }

  private static List<Engine> yourEngines(Selection selection, Runner runner) {
    return runner.engines().stream()
        .filter(engine -> engine.isYours() && selection.scope().contains(engine.puzzle()))
        .filter(selection::allows)
        .toList();
  }

  /** The known answers of some puzzles, as "2020 day 1 part 2 (default)". */
  private List<String> knownAnswers(List<Profile> profiles, Predicate<PuzzleId> wanted) {
    List<String> known = new ArrayList<>();
    for (Profile profile : profiles) {
      for (PuzzleId puzzle : profile.answers().puzzles().stream().filter(wanted).toList()) {
        try {
          for (Part part : profile.answers().of(puzzle).keySet()) {
            known.add("%s %s (%s)".formatted(puzzle, part, profile.name()));
          }
          for (KnownAnswer lost : profile.answers().orphans(puzzle)) {
            known.add(
                "%s %s (%s, whose input has changed)"
                    .formatted(puzzle, lost.part(), profile.name()));
          }
        } catch (StoreException e) {
          // One damaged file should not hide the state of the rest.
          damage.add("" + e.getMessage());
        }
      }
    }
    return known;
  }
}
