package aoc.internal.cli.site;

import static java.util.stream.Collectors.joining;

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
import aoc.internal.core.run.Result;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.site.Downloads;
import aoc.internal.core.store.Profile;
import aoc.internal.core.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Works out the answer to submit, and whether anything on this machine speaks against it. */
final class AnswerFinder {
  /** The answer, or nothing; and if it should not be sent, why not and with what status. */
  record Finding(String value, Optional<String> refusal, ExitStatus status, boolean isExamples) {
    static Finding none(ExitStatus status, String why) {
      return new Finding("", Optional.of(why), status, false);
    }
  }

  private final Runs runs;
  private final Store store;
  private final Profile profile;
  private final Downloads downloads;

  @Inject
  AnswerFinder(Runs runs, Store store, Profile profile, Downloads downloads) {
    this.runs = runs;
    this.store = store;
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
    try (Runner runner = given.isPresent() ? runs.onlooker() : runs.runner(limits)) {
      boolean broken = !runs.warn(runner, scope).isEmpty();
      List<Trial> examples = Plan.examples(runner.engines(), store, puzzle, part);
      if (given.isPresent()) {
        return checked(given.get(), examples);
      }
      if ((engine.isEmpty() && (broken || mayStandIn(runner, puzzle)))
          || runner.isBlocked(selection)) {
        return Finding.none(
            ExitStatus.FAILED,
            "your solver did not load; mend it, or name an engine with --engine");
      }
      Feed feed =
          new Feed(Feed.ExampleUse.NEVER, List.of(profile), Optional.empty(), downloads::input);
      return of(
          runs.run(runner, runs.planOrExplain(runner, selection, feed), new RunReport() {}).get(0),
          examples);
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
  private static Finding of(Verdict verdict, List<Trial> examples) {
    Result first = verdict.results().get(0);
    if (first.answer().isEmpty()) {
      return Finding.none(
          verdict.badInput().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.FAILED,
          first.engine().name() + " gave no answer: " + first.attempt().text());
    }
    if (verdict.commonAnswer().isEmpty()) {
      String whoSaidWhat =
          verdict.results().stream()
              .flatMap(
                  result ->
                      result
                          .answer()
                          .map(answer -> result.engine().name() + " says " + answer)
                          .stream())
              .collect(joining(", "));
      return Finding.none(
          ExitStatus.FAILED, "the engines disagree (" + whoSaidWhat + "); pick one with --engine");
    }
    return checked(first.answer().get(), examples);
  }

  private static Finding checked(String value, List<Trial> examples) {
    if (value.contains("\n")) {
      return Finding.none(
          ExitStatus.FAILED,
          "the answer is a picture with an unknown letter:\n"
              + value
              + "\nRead it, and give it with --answer");
    }
    Optional<String> refusal =
        examples.stream()
            .filter(example -> example.expected().equals(Optional.of(value)))
            .findFirst()
            .map(
                example ->
                    value + " is the answer to " + example.label() + " (--force sends it anyway)");
    return new Finding(value, refusal, ExitStatus.FAILED, refusal.isPresent());
  }
}
