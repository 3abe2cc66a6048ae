package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.MarkedSection;
import aoc.internal.cli.report.StarTable;
import aoc.internal.cli.report.StarTable.Row;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Report;
import aoc.internal.site.EventCalendar;
import aoc.internal.store.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code aoc report}. What it writes is meant to be published, so it holds no input, no answer, and
 * no message of a solver.
 */
@CommandLine.Command(description = "Write your stars and your solvers' times as a Markdown table.")
public final class ReportCommand implements BuiltInCommand, Callable<Report> {
  @Parameters(index = "0", arity = "0..1", paramLabel = "YEAR", description = "Only this year.")
  @Nullable String year;

  @Option(
      names = "--readme",
      paramLabel = "FILE",
      description = "Keep the table up to date in this file, between two markers.")
  @Nullable Path readme;

  @Option(names = "--force", description = "Replace a table even if stars or times are lost.")
  boolean force;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final EventCalendar calendar;
  private final Planner planner;
  private final Runners runners;
  private final Provider<Profile> profile;
  private final Surroundings surroundings;

  @Inject
  ReportCommand(
      Runners runners,
      Provider<Profile> profile,
      Surroundings surroundings,
      Planner planner,
      EventCalendar calendar) {
    this.calendar = calendar;
    this.planner = planner;
    this.runners = runners;
    this.profile = profile;
    this.surroundings = surroundings;
  }

  @Override
  public Report call() throws IOException {
    Scope scope = Scope.parse(year, null);
    Map<PuzzleId, Map<Part, Long>> times = times(scope);
    List<Row> rows =
        calendar.puzzles(scope.year()).stream()
            .map(
                puzzle ->
                    new Row(
                        puzzle,
                        profile.get().earnedStars(puzzle),
                        times.getOrDefault(puzzle, Map.of())))
            .filter(row -> row.stars() > 0 || !row.nanos().isEmpty())
            .toList();
    StarTable table = new StarTable(rows);
    if (readme != null) {
      String name = "aoc report" + (scope.year() == 0 ? "" : " " + scope.year());
      new MarkedSection(surroundings.folder().resolve(readme), name)
          .write(
              old -> {
                if (!force) {
                  requireNothingLost(old, times.keySet());
                }
                return table.markdown();
              });
    }
    return Report.text(
            out -> out.print(readme == null ? table.markdown() : "Updated " + readme + ".\n"))
        .json(table::json);
  }

  /** Every puzzle on which a solver of the user's ran has an entry, even if it earned no time. */
  private Map<PuzzleId, Map<Part, Long>> times(Scope scope) {
    Map<PuzzleId, Map<Part, Long>> times = new HashMap<>();
    try (WorkerRunner runner = limits.worker(runners.setup(scope))) {
      runner.silence();
      runners.warn(runner, scope);
      if (runner.engines().stream()
          .noneMatch(engine -> engine.isYours() && scope.contains(engine.puzzle()))) {
        return times;
      }
      Selection selection =
          new Selection(scope, List.of(), Selection.Unnamed.DEFAULT, null, Map.of());
      List<Trial> own =
          planner
              .plan(runner, selection, new Feed(Feed.ExampleUse.NEVER, List.of(profile.get())))
              .intact()
              .trials()
              .stream()
              .filter(trial -> trial.engines().get(0).isYours())
              .toList();
      for (Verdict verdict : new Pipeline(runner, surroundings.terminal()).run(own, each -> {})) {
        Result result = verdict.first();
        Map<Part, Long> ofDay =
            times.computeIfAbsent(verdict.trial().puzzle(), puzzle -> new EnumMap<>(Part.class));
        if (result.status() == Status.PASS || result.status() == Status.UNCHECKED) {
          ofDay.put(verdict.trial().part(), result.attempt().nanos());
        } else if (result.status().isFailure()) {
          surroundings
              .terminal()
              .warn(verdict.trial() + " has no time, as its status is " + result.status());
        }
      }
    }
    return times;
  }

  /**
   * A second computer's store may hold less than the one that the table was made from, and another
   * folder has not the solvers that it timed.
   */
  private void requireNothingLost(String oldTable, Set<PuzzleId> ran) {
    for (StarTable.Claim claim : StarTable.claimsIn(oldTable)) {
      boolean lacksStars = claim.stars() > profile.get().earnedStars(claim.puzzle());
      if (lacksStars || (claim.timed() && !profile.get().inputs().has(claim.puzzle()))) {
        throw new BadInputException(
            ("the table knows more than profile '%s', which lacks %s of %s; 'aoc input fetch all'"
                    + " brings those, and --force replaces the table anyway")
                .formatted(
                    profile.get().name(), lacksStars ? "a star" : "the input", claim.puzzle()));
      }
      if (claim.timed() && !ran.contains(claim.puzzle())) {
        throw new BadInputException(
            ("the table has a time for %s, but no solver of yours for it ran here; run this in the"
                    + " workspace where that solver compiles, or give --force to drop the time")
                .formatted(claim.puzzle()));
      }
    }
  }
}
