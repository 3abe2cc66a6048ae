package aoc.internal.cli.site;

import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Vetting;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.kit.AnswerText;
import aoc.internal.site.Downloads;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Works out the answer to submit, and whether anything on this machine speaks against it. */
final class AnswerFinder {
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
      runners.warn(runner, scope);
      if (given.isPresent()) {
        downloads.input(puzzle);
        String value = AnswerText.read(given.get());
        List<Trial> trials = planner.withoutEngines(runner, puzzle, part, profile);
        return Finding.of(value, Vetting.gate(profile, trials).objection(value), List.of());
      }
      if ((engine.isEmpty() && runner.mayLackSolver(puzzle)) || runner.isBlocked(selection)) {
        return Finding.none(
            ExitStatus.FAILED,
            "your solver did not load; mend it, or name an engine with --engine");
      }
      Feed feed =
          new Feed(Feed.ExampleUse.FIRST, List.of(profile), Optional.empty(), downloads::input);
      List<Trial> trials = planner.plan(runner, selection, feed).intact().trials();
      Vetting vetting = Vetting.of(runner, terminal, profile, trials).shown(hiding);
      reporter.noteTroubles(vetting.verdicts());
      return Finding.of(vetting, hiding);
    }
  }
}
