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
import aoc.internal.core.run.Care;
import aoc.internal.core.run.Gate;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Verdict;
import aoc.internal.kit.Words;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** Turns today's answers into tomorrow's regression test, wherever no engine objects. */
final class Recorder implements RunReport {
  private final StoreAccess access;
  private final Runs runs;
  private final Listing listing =
      new Listing("answers", "year", "day", "part", "answer", "outcome");

  private final List<Verdict> examples = new ArrayList<>();
  private ExitStatus status = ExitStatus.OK;
  private boolean force;

  @Inject
  Recorder(StoreAccess access, Runs runs) {
    this.access = access;
    this.runs = runs;
  }

  ExitStatus record(Scope scope, WorkerOptions limits, boolean force, boolean reveal) {
    this.force = force;
    runs.reveal().given = reveal;
    Profile profile = access.profile();
    try (Runner runner = limits.worker(runs.setup(scope))) {
      runs.warn(runner, scope);
      Selection selection = new Selection(scope, List.of());
      if (runner.isBlocked(selection)) {
        return ExitStatus.FAILED;
      }
      List<Trial> trials =
          new ArrayList<>(
              runs.plan(runner, selection, new Feed(Feed.ExampleUse.FIRST, List.of(profile)))
                  .binding());
      if (trials.stream().allMatch(Trial::isExample)) {
        throw new BadInputException(
            "profile '"
                + profile.name()
                + "' has no input that a solver could run on for "
                + scope);
      }
      Set<List<Object>> open =
          trials.stream()
              .filter(trial -> trial.expected().isEmpty())
              .map(Recorder::question)
              .collect(Collectors.toSet());
      trials.removeIf(trial -> !open.contains(question(trial)));
      if (trials.isEmpty() && access.options.format() == Format.TEXT) {
        return access.done("Every answer is known already.");
      }
      runs.run(runner, trials, this, Care.TWICE);
      access.show(listing);
      return status;
    }
  }

  /** Each answer is stored as it comes, so that an interrupted run keeps what it found. */
  @Override
  public void add(Verdict verdict) {
    Trial trial = verdict.trial();
    if (trial.isExample()) {
      examples.add(verdict);
      return;
    }
    Optional<String> answer = force ? verdict.firstAnswer() : verdict.commonAnswer();
    Optional<String> objection = objection(verdict);
    if (objection.isEmpty()) {
      access
          .profile()
          .answers()
          .set(
              trial.puzzle(),
              trial.part(),
              answer.orElseThrow(),
              Standing.RECORDED,
              /* force= */ false);
    } else if (status != ExitStatus.FAILED && (verdict.hasFailure() || answer.isPresent())) {
      status = verdict.badInput().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.FAILED;
    }
    listing.row(
        trial.puzzle().year(),
        trial.puzzle().day(),
        trial.part().number(),
        answer.map(Wording::shortened).orElse(null),
        objection
            .map(why -> "not recorded: " + why)
            .orElse("recorded from " + Words.count(Math.max(1, verdict.votes()), "engines")));
  }

  private Optional<String> objection(Verdict verdict) {
    Trial trial = verdict.trial();
    Optional<String> answer = verdict.firstAnswer();
    Optional<String> failure =
        verdict.results().stream()
            .filter(result -> result.status().isFailure() || answer.isEmpty())
            .flatMap(result -> result.message().stream())
            .findFirst();
    if (answer.isEmpty()) {
      return failure;
    }
    List<Verdict> its =
        examples.stream()
            .filter(example -> question(example.trial()).equals(question(trial)))
            .toList();
    return access
        .profile()
        .guesses()
        .objection(trial.puzzle(), trial.part(), answer.get())
        .or(
            () ->
                force
                    ? Optional.empty()
                    : failure
                        .or(
                            () ->
                                new Gate(access.profile(), trial.puzzle(), trial.part(), its)
                                    .objection(verdict))
                        .map(why -> why + " (--force records it anyway)"));
  }

  private static List<Object> question(Trial trial) {
    return List.of(trial.puzzle(), trial.part());
  }
}
