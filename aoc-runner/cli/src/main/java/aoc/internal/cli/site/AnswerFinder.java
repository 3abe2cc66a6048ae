package aoc.internal.cli.site;

import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Vetting;
import aoc.internal.core.verdict.Gate;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.AnswerText;
import aoc.internal.site.Downloads;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Works out the answer to submit, and whether anything on this machine speaks against it. */
final class AnswerFinder {
  /**
   * The answer, or nothing.
   *
   * @param refusal why it should not be sent, and {@code status} is then the exit status
   * @param misses what speaks against it, but stops nothing
   */
  record Finding(String value, Optional<String> refusal, ExitStatus status, List<String> misses) {
    static Finding none(ExitStatus status, String why) {
      return new Finding("", Optional.of(why), status, List.of());
    }

    static Finding of(String value, Optional<String> objection, List<String> misses) {
      if (value.contains("\n")) {
        return none(
            ExitStatus.FAILED,
            "the answer is a picture with an unknown letter:\n"
                + value
                + "\nRead it, and give it with --answer");
      }
      return new Finding(
          value,
          objection.map(why -> why + " (--force sends it anyway)"),
          ExitStatus.FAILED,
          misses);
    }
  }

  private final Terminal terminal;
  private final Hiding hiding;
  private final Reporter reporter;
  private final Planner planner;
  private final Runners runners;

  private final Profile profile;
  private final Downloads downloads;

  @Inject
  AnswerFinder(
      Runners runners,
      Profile profile,
      Downloads downloads,
      Planner planner,
      Reporter reporter,
      Hiding hiding,
      Terminal terminal) {
    this.terminal = terminal;
    this.hiding = hiding.fromEveryone();
    this.reporter = reporter;
    this.planner = planner;
    this.runners = runners;

    this.profile = profile;
    this.downloads = downloads;
  }

  Finding find(
      PuzzleId puzzle,
      Part part,
      Optional<String> given,
      Optional<String> engine,
      WorkerOptions limits) {
    Scope scope = Scope.of(puzzle);
    Selection selection =
        new Selection(
            scope, engine.stream().toList(), Selection.Unnamed.YOURS, part.number(), Map.of());
    try (Runner runner =
        given.isPresent() ? runners.onlooker(scope) : limits.patientWorker(runners.setup(scope))) {
      boolean broken = !runners.warn(runner, scope).isEmpty();
      if (given.isPresent()) {
        downloads.input(puzzle);
        String value = AnswerText.read(given.get());
        List<Trial> trials = planner.withoutEngines(runner, puzzle, part, profile);
        return Finding.of(value, Vetting.gate(profile, trials).objection(value), List.of());
      }
      if ((engine.isEmpty() && (broken || mayStandIn(runner, puzzle)))
          || runner.isBlocked(selection)) {
        return Finding.none(
            ExitStatus.FAILED,
            "your solver did not load; mend it, or name an engine with --engine");
      }
      Feed feed =
          new Feed(Feed.ExampleUse.FIRST, List.of(profile), Optional.empty(), downloads::input);
      List<Trial> trials = planner.plan(runner, selection, feed).intact().trials();
      Vetting vetting = Vetting.of(runner, terminal, profile, trials).shown(hiding);
      reporter.noteTroubles(vetting.verdicts());
      return of(vetting);
    }
  }

  /** A workspace file that failed without naming its puzzle may have been this one's solver. */
  private static boolean mayStandIn(Runner runner, PuzzleId puzzle) {
    return runner.problems().stream()
            .anyMatch(
                problem -> problem.plugin().equals(Plugin.WORKSPACE) && problem.puzzle().isEmpty())
        && runner.engines().stream()
            .noneMatch(
                engine -> engine.puzzle().equals(puzzle) && engine.origin() == Origin.WORKSPACE);
  }

  /** The answer is the default engine's; the others can only object to it. */
  private Finding of(Vetting vetting) {
    Verdict verdict = vetting.real();
    Result first = verdict.first();
    // It may be no secret, having been recorded, but the star would still not be yours.
    boolean answered = first.isHidden() || first.answer().isPresent();
    if (answered && !first.engine().isYours() && hiding.isOn()) {
      return Finding.none(ExitStatus.FAILED, Vetting.NOT_YOURS);
    }
    if (first.answer().isEmpty()) {
      return Finding.none(
          verdict.badInput().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.FAILED,
          first.engine().name() + " gave no answer: " + first.attempt().text());
    }
    List<String> misses =
        Stream.concat(Gate.refusal(verdict).stream(), vetting.misses().stream()).toList();
    return Finding.of(first.answer().get(), vetting.objection(), misses);
  }
}
