package aoc.internal.cli.site;

import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Runs;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.RunReport;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Plan;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Care;
import aoc.internal.core.run.Gate;
import aoc.internal.core.run.Result;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Verdict;
import aoc.internal.kit.AnswerText;
import aoc.internal.site.Downloads;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Works out the answer to submit, and whether anything on this machine speaks against it. */
final class AnswerFinder {
  /** The answer, or nothing; and if it should not be sent, why not and with what status. */
  record Finding(String value, Optional<String> refusal, ExitStatus status) {
    static Finding none(ExitStatus status, String why) {
      return new Finding("", Optional.of(why), status);
    }

    static Finding of(String value, Optional<String> objection) {
      if (value.contains("\n")) {
        return none(
            ExitStatus.FAILED,
            "the answer is a picture with an unknown letter:\n"
                + value
                + "\nRead it, and give it with --answer");
      }
      return new Finding(
          value, objection.map(why -> why + " (--force sends it anyway)"), ExitStatus.FAILED);
    }
  }

  private final Runs runs;

  private final Profile profile;
  private final Downloads downloads;

  @Inject
  AnswerFinder(Runs runs, Profile profile, Downloads downloads) {
    this.runs = runs;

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
            scope, engine.stream().toList(), Selection.Unnamed.ALL, part.number(), Map.of());
    try (Runner runner =
        given.isPresent() ? runs.onlooker(scope) : limits.patientWorker(runs.setup(scope))) {
      boolean broken = !runs.warn(runner, scope).isEmpty();
      if (given.isPresent()) {
        List<Verdict> examples =
            Plan.examples(runner.engines(), runs.examples(), puzzle, part).stream()
                .map(example -> Verdict.judge(example, List.of()))
                .toList();
        String value = AnswerText.read(given.get());
        return Finding.of(value, new Gate(profile, puzzle, part, examples).objection(value));
      }
      if ((engine.isEmpty() && (broken || mayStandIn(runner, puzzle)))
          || runner.isBlocked(selection)) {
        return Finding.none(
            ExitStatus.FAILED,
            "your solver did not load; mend it, or name an engine with --engine");
      }
      Feed feed =
          new Feed(Feed.ExampleUse.FIRST, List.of(profile), Optional.empty(), downloads::input);
      List<Trial> trials = runs.plan(runner, selection, feed).binding();
      List<Verdict> verdicts = runs.run(runner, trials, new RunReport() {}, Care.TWICE);
      int last = verdicts.size() - 1;
      return of(verdicts.get(last), new Gate(profile, puzzle, part, verdicts.subList(0, last)));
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
  private static Finding of(Verdict verdict, Gate gate) {
    Result first = verdict.results().get(0);
    if (first.answer().isEmpty()) {
      return Finding.none(
          verdict.badInput().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.FAILED,
          first.engine().name()
              + (first.isHidden() ? " is not your solver, and " : " gave no answer: ")
              + first.attempt().text());
    }
    return Finding.of(first.answer().get(), gate.objection(verdict));
  }
}
