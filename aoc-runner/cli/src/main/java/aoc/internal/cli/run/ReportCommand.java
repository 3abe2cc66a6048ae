package aoc.internal.cli.run;

import static java.util.stream.Collectors.joining;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.MarkedSection;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Times;
import aoc.internal.site.EventCalendar;
import aoc.internal.store.Profile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final EventCalendar calendar;
  private final Planner planner;
  private final Runners runners;
  private final Provider<Profile> profile;
  private final Surroundings surroundings;

  /**
   * A part has a time if the user's engine answered it, and nothing says that the answer is wrong.
   */
  private record Row(PuzzleId puzzle, int stars, Map<Part, Long> nanos) {}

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
    String markdown =
        rows.isEmpty()
            ? "No stars yet.\n"
            : rows.stream()
                .collect(
                    Collectors.groupingBy(
                        row -> row.puzzle().year(), TreeMap::new, Collectors.toList()))
                .descendingMap()
                .values()
                .stream()
                .map(ReportCommand::table)
                .collect(joining("\n"));
    if (readme != null) {
      new MarkedSection(
              surroundings.folder().resolve(readme),
              "aoc report" + (scope.year() == 0 ? "" : " " + scope.year()))
          .write(markdown);
    }
    return Report.text(out -> out.print(readme == null ? markdown : "Updated " + readme + ".\n"))
        .json(() -> Json.object().put("days", rows.stream().map(ReportCommand::json).toList()));
  }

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
        if (result.status() == Status.PASS || result.status() == Status.UNCHECKED) {
          times
              .computeIfAbsent(verdict.trial().puzzle(), puzzle -> new EnumMap<>(Part.class))
              .put(verdict.trial().part(), result.attempt().nanos());
        } else if (result.status().isFailure()) {
          surroundings
              .terminal()
              .warn(verdict.trial() + " has no time, as its status is " + result.status());
        }
      }
    }
    return times;
  }

  private static String table(List<Row> rows) {
    StringBuilder text =
        new StringBuilder(
            "### "
                + rows.get(0).puzzle().year()
                + "\n\n| Day | Stars | Part 1 | Part 2 |\n|--:|:--|--:|--:|\n");
    for (Row row : rows) {
      text.append(
          "| [%s](https://adventofcode.com/%s/day/%s) | %s | %s | %s |\n"
              .formatted(
                  row.puzzle().day(),
                  row.puzzle().year(),
                  row.puzzle().day(),
                  "\u2b50".repeat(row.stars()),
                  time(List.of(row), Part.ONE),
                  time(List.of(row), Part.TWO)));
    }
    return text.append(
            "| Total | %s | %s | %s |\n"
                .formatted(
                    rows.stream().mapToInt(Row::stars).sum(),
                    time(rows, Part.ONE),
                    time(rows, Part.TWO)))
        .toString();
  }

  private static String time(List<Row> rows, Part part) {
    return rows.stream()
        .flatMap(row -> Stream.ofNullable(row.nanos().get(part)))
        .reduce(Long::sum)
        .map(nanos -> Times.format((double) nanos))
        .orElse("-");
  }

  private static Json json(Row row) {
    Json json =
        Json.object()
            .put("year", row.puzzle().year())
            .put("day", row.puzzle().day())
            .put("stars", row.stars());
    for (Part part : Part.values()) {
      json.put(
          "part" + part.number() + "Millis",
          Optional.ofNullable(row.nanos().get(part))
              .map(nanos -> BigDecimal.valueOf(nanos / 1000, 3))
              .orElse(null));
    }
    return json;
  }
}
