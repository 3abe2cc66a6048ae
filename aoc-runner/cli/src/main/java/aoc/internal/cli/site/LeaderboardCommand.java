package aoc.internal.cli.site;

import static java.util.stream.Collectors.joining;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Leaderboard;
import aoc.internal.site.PageText;
import aoc.internal.site.Session;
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
    Leaderboard board = Leaderboard.fetch(session.get(), year, id, Optional.ofNullable(viewKey));
    boolean json = options.format() == Format.JSON;
    Listing listing = new Listing("members", "rank", "score", "stars", "days", "name");
    int rank = 0;
    for (Leaderboard.Member member : board.members()) {
      listing.row(
          ++rank,
          member.score(),
          member.stars(),
          json ? member.starsByDay() : days(member),
          json ? member.name() : PageText.printable(member.name()));
    }
    listing.report(terminal).print(options.format(), terminal.out());
    if (options.format() == Format.TEXT) {
      terminal.note(
          "* both parts, + part 1. Fetched "
              + EventCalendar.span(session.get().calendar().until(board.fetched()).abs())
              + " ago.");
    }
    return ExitStatus.OK;
  }

  private String days(Leaderboard.Member member) {
    String days =
        member.starsByDay().stream().map(stars -> "" + ".+*".charAt(stars)).collect(joining());
    return options.format() == Format.TEXT ? terminal.styled("33", days) : days;
  }
}
