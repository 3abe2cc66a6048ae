package aoc.internal.cli.start;

import aoc.api.PuzzleId;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.report.RunReport;
import aoc.internal.cli.run.Watcher;
import aoc.internal.cli.site.Finding;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pace;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Replay;
import aoc.internal.core.run.Vetting;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Gate;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.store.Profile;
import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;

/**
 * One round of {@code aoc start}: it runs the open part, shows the verdicts, and then does in
 * silence what else the {@link Gate} needs: a second run, and the player's other engines.
 */
public final class Solving implements Watcher.Round, RunReport {
  @AssistedFactory
  public interface Factory {
    Solving of(PuzzleId puzzle, Feed.ExampleUse examples);
  }

  private final Runners runners;
  private final Planner planner;
  private final Reporter reporter;
  private final Profile profile;
  private final Provider<Hiding> hiding;
  private final Terminal terminal;
  private final PuzzleId puzzle;
  private final Feed.ExampleUse examples;
  private final RunReport screen;
  private List<Trial> trials = List.of();
  private List<Verdict> verdicts = new ArrayList<>();
  private Optional<Attempt> secondRun = Optional.empty();
  private List<Engine> otherEngines = List.of();
  private Optional<String> loadingDoubt = Optional.empty();
  private Optional<Offer> offer = Optional.empty();

  @AssistedInject
  Solving(
      @Assisted PuzzleId puzzle,
      @Assisted Feed.ExampleUse examples,
      Runners runners,
      Planner planner,
      Reporter reporter,
      Profile profile,
      Provider<Hiding> hiding,
      Terminal terminal) {
    this.runners = runners;
    this.planner = planner;
    this.reporter = reporter;
    this.profile = profile;
    this.hiding = hiding;
    this.terminal = terminal;
    this.puzzle = puzzle;
    this.examples = examples;
    this.screen = reporter.report(RunReport.Layout.DAY);
  }

  /** The answer for the real input, from the very moment at which it is on screen. */
  synchronized Optional<Offer> offer() {
    return offer;
  }

  @Override
  public void run(WorkerRunner runner) {
    int stars = profile.stars(puzzle);
    Integer part = stars < puzzle.parts().size() ? stars + 1 : null;
    Selection selection = selection(Selection.Unnamed.DEFAULT, part);
    runners.warn(runner, selection.scope());
    if (runner.isBlocked(selection)) {
      return;
    }
    trials = planner.planOrExplain(runner, selection, feed());
    RunReport report = screen;
    if (part != null && trials.stream().anyMatch(trial -> !trial.isExample())) {
      List<Engine> yours = selection(Selection.Unnamed.YOURS, part).chosen(runner.engines()).get(0);
      otherEngines = yours.stream().skip(1).filter(Engine::isYours).toList();
      if (runner.mayLackSolver(puzzle)) {
        loadingDoubt = Optional.of("a file of yours that may solve this day did not load");
      }
      report = this;
    }
    Pace pace = terminal.typed() ? Pace.WATCHED : Pace.UNATTENDED;
    reporter.run(new Pipeline(runner, terminal, pace), trials, report, hiding.get());
  }

  @Override
  public synchronized void add(Verdict verdict) {
    verdicts.add(verdict);
    if (!verdict.trial().isExample()) {
      offer = Optional.of(new Offer(verdict.trial().part(), standing()));
    }
    offer.ifPresent(shown -> shown.update(standing()));
    screen.add(verdict);
  }

  @Override
  public void finish(List<Verdict> all) {
    screen.finish(all);
  }

  @Override
  public void followUp(WorkerRunner runner) {
    Offer shown = offer().orElse(null);
    if (shown == null || standing().unchecked().isEmpty()) {
      return;
    }
    runner.silence();
    check(shown, () -> secondRun = Optional.of(Vetting.again(runner, Gate.real(verdicts))));
    if (!otherEngines.isEmpty()) {
      Selection yours = selection(Selection.Unnamed.YOURS, shown.part.number());
      Pipeline quiet = new Pipeline(new Replay(runner, verdicts), terminal.withoutProgress());
      check(
          shown,
          () -> {
            trials = planner.plan(runner, yours, feed()).intact().trials();
            verdicts = quiet.run(trials, verdict -> {});
            otherEngines = List.of();
          });
    }
  }

  /** The player hears at once of a doubt that the screen does not show. */
  private void check(Offer shown, Runnable step) {
    Optional<String> before = standing().finding().refusal();
    step.run();
    Offer.Standing after = standing();
    if (before.isEmpty()) {
      after.finding().refusal().ifPresent(terminal::warn);
    }
    shown.update(after);
  }

  private Offer.Standing standing() {
    Verdict real = Gate.real(verdicts);
    Gate gate = Vetting.gate(profile, trials);
    Hiding strict = hiding.get().fromEveryone();
    Vetting vetting = Vetting.of(gate, verdicts, secondRun.orElse(real.first().attempt()));
    Vetting withLoading = new Vetting(verdicts, vetting.objection().or(() -> loadingDoubt));
    Finding finding = Finding.of(withLoading.shown(strict), strict);
    boolean settled = finding.value().isEmpty() || real.trial().evidence().fact().isPresent();
    return new Offer.Standing(finding, settled ? List.of() : unchecked());
  }

  private List<String> unchecked() {
    List<String> unchecked = new ArrayList<>();
    trials.stream()
        .filter(trial -> verdicts.stream().noneMatch(verdict -> verdict.trial().equals(trial)))
        .forEach(trial -> unchecked.add(trial.label()));
    if (secondRun.isEmpty()) {
      unchecked.add("a second run");
    }
    otherEngines.forEach(engine -> unchecked.add("your engine " + engine.name()));
    return unchecked;
  }

  private Selection selection(Selection.Unnamed engines, @Nullable Integer part) {
    return new Selection(Scope.of(puzzle), List.of(), engines, part, Map.of());
  }

  private Feed feed() {
    return new Feed(examples, List.of(profile));
  }
}
