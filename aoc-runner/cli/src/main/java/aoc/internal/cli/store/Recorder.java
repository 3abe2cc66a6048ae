package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.Listing;
import aoc.internal.cli.report.Wording;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Vetting;
import aoc.internal.core.verdict.Gate;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Words;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Turns today's answers into tomorrow's regression test, wherever the gate lets them through. */
final class Recorder {
  private final StoreAccess access;
  private final Runners runners;
  private final Planner planner;
  private final Reporter reporter;
  private final Hiding hiding;
  private final Listing listing =
      new Listing("answers", "year", "day", "part", "answer", "outcome");

  private ExitStatus status = ExitStatus.OK;

  @Inject
  Recorder(StoreAccess access, Runners runners, Planner planner, Reporter reporter, Hiding hiding) {
    this.access = access;
    this.runners = runners;
    this.planner = planner;
    this.reporter = reporter;
    this.hiding = hiding;
  }

  ExitStatus record(Scope scope, WorkerOptions limits, boolean force) {
    try (Runner runner = limits.worker(runners.setup(scope))) {
      runners.warn(runner, scope);
      Selection selection = new Selection(scope, List.of(), Selection.Unnamed.YOURS);
      if (runner.isBlocked(selection)) {
        return ExitStatus.FAILED;
      }
      List<List<Trial>> open = openParts(runner, selection);
      if (open.isEmpty() && access.options.format() == Format.TEXT) {
        return access.done("Every answer is known already.");
      }
      // Each answer is stored as it comes, so that an interrupted run keeps what it found.
      List<Verdict> shown = new ArrayList<>();
      for (List<Trial> trials : open) {
        Vetting vetting =
            Vetting.of(runner, access.terminal, access.profile(), trials).shown(hiding);
        record(vetting, force);
        shown.addAll(vetting.verdicts());
      }
      reporter.noteTroubles(shown);
      access.show(listing);
      // What failed to load may have been the solver whose place a bundled one took.
      boolean stoodIn =
          !runner.problems().isEmpty() && shown.stream().anyMatch(each -> each.first().isHidden());
      return stoodIn ? ExitStatus.FAILED : status;
    }
  }

  /** The trials of each part that has an input but no known answer. */
  private List<List<Trial>> openParts(Runner runner, Selection selection) {
    Profile profile = access.profile();
    Feed feed = new Feed(Feed.ExampleUse.FIRST, List.of(profile));
    List<Trial> trials = planner.plan(runner, selection, feed).intact().trials();
    if (trials.stream().allMatch(Trial::isExample)) {
      throw new BadInputException(
          "profile '%s' has no input that a solver could run on for %s"
              .formatted(profile.name(), selection.scope()));
    }
    Map<String, List<Trial>> open = new LinkedHashMap<>();
    trials.stream()
        .filter(trial -> trial.evidence().expected().isEmpty())
        .forEach(trial -> open.put(trial.question(), new ArrayList<>()));
    trials.forEach(trial -> open.getOrDefault(trial.question(), new ArrayList<>()).add(trial));
    return List.copyOf(open.values());
  }

  private void record(Vetting vetting, boolean force) {
    Verdict verdict = vetting.real();
    Trial trial = verdict.trial();
    Optional<String> answer = verdict.first().answer();
    Optional<String> objection =
        answer.isEmpty()
            ? vetting.objection()
            : trial
                .evidence()
                .contradiction(answer.get())
                .or(
                    () ->
                        Gate.refusal(verdict)
                            .or(vetting::objection)
                            .filter(why -> !force)
                            .map(why -> why + " (--force records it anyway)"));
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
      vetting.misses().forEach(miss -> access.terminal.warn(trial.question() + ": " + miss));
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
}
