package aoc.internal.cli.site;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Leaderboard;
import aoc.internal.site.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc leaderboard}. */
@CommandLine.Command(description = "Show a private leaderboard, at most 15 minutes old.")
public final class LeaderboardCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Parameters(index = "0", paramLabel = "YEAR", description = "The event.")
  int year;

  @Parameters(
      index = "1",
      paramLabel = "ID",
      description = "The number at the end of the board's address.")
  long id;

  @Option(
      names = "--view-key",
      paramLabel = "KEY",
      description = "The board's read-only key, in place of a token.")
  @Nullable String viewKey;

  @Option(
      names = "--day",
      paramLabel = "N",
      description =
          "Show that day's times: each star's since the unlock, and the gap between them.")
  @Nullable Integer day;

  @Option(names = "--times", description = "Show the times of every day.")
  boolean times;

  private final Provider<Session> session;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  LeaderboardCommand(Provider<Session> session, GlobalOptions options, Terminal terminal) {
    this.session = session;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() {
    EventCalendar calendar = session.get().calendar();
    if (day != null) {
      calendar.requireUnlocked(new PuzzleId(year, day));
    }
    Leaderboard board = Leaderboard.fetch(session.get(), year, id, Optional.ofNullable(viewKey));
    List<PuzzleId> days = day == null ? calendar.puzzles(year) : List.of(new PuzzleId(year, day));
    LeaderboardReport report = new LeaderboardReport(board, days, terminal);
    boolean timed = times || day != null;
    boolean forPeople = options.format() == Format.TEXT;
    (timed ? report.times() : report.standings(forPeople)).print(options.format(), terminal.out());
    if (forPeople) {
      terminal.note(
          (timed
                  ? "Times run from the unlock."
                  : "* both parts, + part 1; --day N or --times shows the times.")
              + " Fetched "
              + EventCalendar.span(calendar.until(board.fetched()).abs())
              + " ago.");
    }
    return ExitStatus.OK;
  }
}
