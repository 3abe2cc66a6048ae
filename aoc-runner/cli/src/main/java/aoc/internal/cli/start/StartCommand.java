package aoc.internal.cli.start;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.scaffold.DayFile;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.run.Runner;
import aoc.internal.site.EventCalendar;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc start}. */
@CommandLine.Command(
    description = {
      "Solve a day from start to finish: wait, fetch, watch and submit.",
      "Keys: s submits, r runs again, ? lists all, q quits. From a pipe, give one key to a line."
    })
public final class StartCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "YEAR",
      description = "The event; without it, the puzzle about to open, or else today's.")
  @Nullable Integer year;

  @Parameters(index = "1", arity = "0..1", paramLabel = "DAY", description = "The day.")
  @Nullable Integer day;

  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask before sending, unless the answer is in doubt.")
  boolean yes;

  @Option(
      names = "--language",
      paramLabel = "NAME",
      description = "Write the day in this language, as 'aoc new' does.")
  @Nullable String language;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final EventCalendar calendar;
  private final Surroundings surroundings;
  private final Runners runners;
  private final Provider<Play.Factory> plays;

  @Inject
  StartCommand(
      Surroundings surroundings,
      Runners runners,
      Provider<Play.Factory> plays,
      EventCalendar calendar) {
    this.calendar = calendar;
    this.surroundings = surroundings;
    this.runners = runners;
    this.plays = plays;
  }

  @Override
  public ExitStatus call() throws IOException {
    if (year != null && day == null) {
      throw new BadInputException("give both YEAR and DAY, or neither");
    }
    PuzzleId puzzle = year == null ? calendar.current() : new PuzzleId(year, requireNonNull(day));
    prepareWorkspace(puzzle);
    try (Keyboard keyboard = new Keyboard(surroundings.terminal())) {
      plays.get().of(puzzle, limits, new Sender.Consent(yes, keyboard)).run();
    }
    return ExitStatus.OK;
  }

  /** The manifest comes first, since the workspace is looked for only once. */
  private void prepareWorkspace(PuzzleId puzzle) throws IOException {
    PrintWriter out = surroundings.terminal().out();
    DayFile file = new DayFile(surroundings, puzzle, "", Optional.ofNullable(language));
    file.startWorkspace(out);
    Scope scope = Scope.of(puzzle);
    try (Runner runner = runners.onlooker(scope)) {
      boolean hasSolver =
          runner.engines().stream()
              .anyMatch(engine -> engine.puzzle().equals(puzzle) && engine.isYours());
      if (language != null || (runner.problems(scope).isEmpty() && !hasSolver)) {
        file.create(out);
      }
    }
  }
}
