package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.internal.cli.common.Runs;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.Listing;
import aoc.internal.cli.report.RunReport;
import aoc.internal.cli.report.Wording;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.store.KnownAnswer.Standing;
import aoc.internal.core.store.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** Turns today's answers into tomorrow's regression test, wherever no engine objects. */
final class Recorder implements RunReport {
  private final StoreAccess access;
  private final Runs runs;
  private final Listing listing =
      new Listing("answers", "year", "day", "part", "answer", "outcome");

  @Inject
  Recorder(StoreAccess access, Runs runs) {
    this.access = access;
    this.runs = runs;
  }

  ExitStatus record(Scope scope, WorkerOptions limits) {
    Profile profile = access.profile();
    try (Runner runner = limits.worker(runs.setup())) {
      runs.warn(runner, scope);
      Selection selection = new Selection(scope, List.of());
      if (runner.isBlocked(selection)) {
        return ExitStatus.FAILED;
      }
      List<Trial> trials =
          new ArrayList<>(
              runs.plan(runner, selection, new Feed(Feed.ExampleUse.NEVER, List.of(profile)))
                  .intact()
                  .trials());
      if (trials.isEmpty()) {
        throw new BadInputException(
            "profile '"
                + profile.name()
                + "' has no input that a solver could run on for "
                + scope);
      }
      trials.removeIf(trial -> trial.expected().isPresent());
      if (trials.isEmpty() && access.options.format() == Format.TEXT) {
        return access.done("Every answer is known already.");
      }
      List<Verdict> verdicts = runs.run(runner, trials, this);
      access.show(listing);
      return Verdict.exitStatus(verdicts);
    }
  }

  /** Each answer is stored as it comes, so that an interrupted run keeps what it found. */
  @Override
  public void add(Verdict verdict) {
    Trial trial = verdict.trial();
    Optional<String> answer = verdict.commonAnswer();
    Optional<String> objection =
        verdict.results().stream()
            .filter(result -> result.status().isFailure() || answer.isEmpty())
            .flatMap(result -> result.message().stream())
            .findFirst()
            .or(
                () ->
                    access
                        .profile()
                        .guesses()
                        .objection(trial.puzzle(), trial.part(), answer.orElseThrow()));
    if (objection.isEmpty()) {
      access
          .profile()
          .answers()
          .set(trial.puzzle(), trial.part(), answer.orElseThrow(), Standing.RECORDED, false);
    }
    long votes =
        verdict.results().stream()
            .filter(result -> result.answer().isPresent() && result.engine().independent())
            .count();
    listing.row(
        trial.puzzle().year(),
        trial.puzzle().day(),
        trial.part().number(),
        answer.orElse(null),
        objection
            .map(why -> "not recorded: " + why)
            .orElse("recorded from " + Wording.count(Math.max(1, votes), "engine")));
  }
}
