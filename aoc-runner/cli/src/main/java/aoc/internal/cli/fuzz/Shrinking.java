package aoc.internal.cli.fuzz;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Planner;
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
import aoc.internal.store.Profile;
import aoc.internal.store.Sample;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Provider;

/** Finds a small input on which two engines differ, for {@code shrink} and for {@code start}. */
public final class Shrinking {
  static final Duration USUAL_BUDGET = Duration.ofSeconds(60);

  /** The share of the budget that each engine may spend on the whole input. */
  private static final int FIRST_RUN_SHARE = 3;

  private static final Duration LEAST_FIRST_RUN = Duration.ofSeconds(10);

  /** Cutting can go on for long, and matters less once a generated input is there. */
  private static final Duration SECOND_OPINION = Duration.ofSeconds(10);

  /** What to shrink, as the options of {@link ShrinkCommand} say it. */
  record Order(
      PuzzleId puzzle,
      int part,
      Map<String, String> parameters,
      Optional<Feed.File> file,
      Optional<String> engine,
      Optional<String> against) {}

  /** Two engines, and what they gave for the whole input. */
  record Played(Match match, Duel duel) {}

  /** Where shrinking starts from. */
  record Start(Trial trial, Played whole, Hiding hiding) {}

  private final Provider<Hiding> hiding;
  private final Planner planner;
  private final Provider<Profile> profile;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  Shrinking(
      Provider<Hiding> hiding,
      Planner planner,
      Provider<Profile> profile,
      GlobalOptions options,
      Terminal terminal) {
    this.hiding = hiding;
    this.planner = planner;
    this.profile = profile;
    this.options = options;
    this.terminal = terminal;
  }

  /**
   * Shrinks the stored input with the default options, and shows the result. Returns it as an
   * example that expects the other engine's answer, if there is one that may be shown.
   */
  public Optional<Sample> shrink(WorkerRunner runner, PuzzleId puzzle, Part part) {
    Deadline deadline = new Deadline(System.nanoTime() + USUAL_BUDGET.toNanos(), () -> false);
    Order order =
        new Order(
            puzzle, part.number(), Map.of(), Optional.empty(), Optional.empty(), Optional.empty());
    ShrinkReport report =
        shrink(compare(runner, order, USUAL_BUDGET), deadline, /* onlyCut= */ false);
    ShownDuel best = report.shown(report.best());
    return best.reference()
        .answer()
        .filter(expected -> report.whole().differs())
        .map(expected -> new Sample("", best.input(), Map.of(part, expected)));
  }

  /** Runs the engines on the whole input. */
  Start compare(WorkerRunner runner, Order order, Duration budget) {
    runner.silence();
    Trial trial = trial(runner, order);
    Hiding readied = new Pipeline(runner, terminal).hidingFor(List.of(trial), hiding.get());
    Duration limit = Collections.max(List.of(budget.dividedBy(FIRST_RUN_SHARE), LEAST_FIRST_RUN));
    return new Start(trial, firstDifference(runner, order, trial, limit), readied);
  }

  /** Shrinks, and prints the report. */
  ShrinkReport shrink(Start start, Deadline deadline, boolean onlyCut) {
    Match match = start.whole().match();
    Duel whole = start.whole().duel();
    Optional<Shrunk> generated = Optional.empty();
    Shrunk cut = new Shrunk(whole, Shrunk.Origin.CUT, 1, /* finished= */ true);
    if (whole.differs()) {
      try (Progress progress = terminal.progress("")) {
        generated = onlyCut ? generated : generate(start, deadline.share(0.4), progress);
        cut =
            Reduction.of(
                match,
                whole,
                generated.isPresent() ? deadline.within(SECOND_OPINION) : deadline,
                progress);
      }
    }
    ShrinkReport report =
        new ShrinkReport(start.trial(), match, whole, cut, generated, start.hiding());
    report.report(terminal).print(options.format(), terminal.out());
    return report;
  }

  private Trial trial(Runner runner, Order order) {
    if (order.file().isEmpty()) {
      profile.get().inputs().require(order.puzzle());
    }
    Selection selection =
        new Selection(
            Scope.of(order.puzzle()),
            List.of(),
            Selection.Unnamed.ALL,
            order.part(),
            order.parameters());
    Feed feed = new Feed(Feed.ExampleUse.NEVER, List.of(profile.get()), order.file(), puzzle -> {});
    return planner.plan(runner, selection, feed).intact().trials().get(0);
  }

  /** The first pair of engines that differ on the whole input, or else one that agrees. */
  private static Played firstDifference(Runner runner, Order order, Trial trial, Duration limit) {
    Engine suspect =
        order
            .engine()
            .map(name -> Pairing.named(trial.engines(), name))
            .orElse(trial.engines().get(0));
    List<Engine> others =
        order
            .against()
            .map(name -> List.of(Pairing.named(trial.engines(), name)))
            .orElseGet(() -> references(trial, suspect));
    if (others.isEmpty() || others.contains(suspect)) {
      throw new BadInputException("shrinking takes two engines, and " + Pairing.lonely(suspect));
    }
    Played agreement = null;
    String refusal = "";
    for (Engine other : others) {
      Match match = new Match(runner, suspect, other, trial.part(), order.parameters());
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

  private Optional<Shrunk> generate(Start start, Deadline deadline, Progress progress) {
    Match match = start.whole().match();
    try {
      return match.runner().generators().has(start.trial().puzzle())
          ? Regeneration.of(match, start.whole().duel(), 1, deadline, progress)
          : Optional.empty();
    } catch (GeneratorException e) {
      terminal.warn("" + e.getMessage());
      return Optional.empty();
    }
  }
}
