package aoc.internal.cli.site;

import aoc.api.BadInputException;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.Downloads;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Session;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.function.Predicate;
import javax.inject.Inject;

/**
 * Downloads for the commands, with progress. Each file is stored as it arrives, so a rerun resumes.
 */
public final class Fetcher {
  private final Countdown countdown;

  private final Session session;
  private final Downloads downloads;
  private final Profile profile;
  private final Terminal terminal;
  private final EventCalendar calendar;

  @Inject
  Fetcher(
      Session session,
      Downloads downloads,
      Profile profile,
      Terminal terminal,
      Countdown countdown) {
    this.countdown = countdown;
    this.session = session;
    this.downloads = downloads;
    this.profile = profile;
    this.terminal = terminal;
    this.calendar = session.calendar();
  }

  /**
   * Fetches the inputs and answers of the wanted puzzles that are unlocked, of a year or for 0 of
   * all; with {@code wait}, of the next one too.
   */
  public Listing fetch(int year, Predicate<PuzzleId> wanted, boolean wait, boolean refresh) {
    List<PuzzleId> puzzles = calendar.puzzles(year).stream().filter(wanted).toList();
    if (puzzles.isEmpty()) {
      throw new BadInputException("none of those puzzles has been published yet");
    }
    if (wait) {
      puzzles.stream()
          .filter(puzzle -> !calendar.isUnlocked(puzzle))
          .findFirst()
          .ifPresent(this::countDown);
    }
    calendar.requireUnlocked(puzzles.get(0));
    List<PuzzleId> unlocked = puzzles.stream().filter(calendar::isUnlocked).toList();
    Listing listing = new Listing("puzzles", "year", "day", "input", "answers");
    try (Progress progress = terminal.progress("fetching")) {
      for (PuzzleId puzzle : unlocked) {
        progress.update(unlocked.indexOf(puzzle), unlocked.size());
        progress.status(puzzle.toString());
        boolean downloaded = download(puzzle);
        downloads.answers(puzzle, refresh);
        listing.row(
            puzzle.year(),
            puzzle.day(),
            downloaded ? "fetched" : "cached",
            profile.answers().of(puzzle).size());
      }
    }
    return listing;
  }

  /** Fetches one input, unless the puzzle is locked and the user will not wait. */
  public void fetchIfUnlocked(PuzzleId puzzle, boolean wait) {
    if (wait && !calendar.isUnlocked(puzzle)) {
      countDown(puzzle);
    }
    if (calendar.isUnlocked(puzzle)) {
      download(puzzle);
    }
  }

  private boolean download(PuzzleId puzzle) {
    boolean downloaded = downloads.input(puzzle);
    if (downloaded) {
      terminal.note("Fetched the input of " + puzzle + ".");
    }
    return downloaded;
  }

  private void countDown(PuzzleId puzzle) {
    session.requireToken(); // Better to hear of a missing token now than at midnight.
    countdown.untilUnlocked(puzzle, () -> false);
  }
}
