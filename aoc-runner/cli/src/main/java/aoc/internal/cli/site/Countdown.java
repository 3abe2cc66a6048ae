package aoc.internal.cli.site;

import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.EventCalendar;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.inject.Inject;

/** Waits for a moment to come, and shows how long that still takes. */
public final class Countdown {
  /** Allows for a clock that runs a little ahead of the site's. */
  private static final Duration UNLOCK_MARGIN = Duration.ofSeconds(2);

  private static final Duration TICK = Duration.ofMillis(250);

  private final EventCalendar calendar;
  private final Terminal terminal;

  @Inject
  Countdown(EventCalendar calendar, Terminal terminal) {
    this.calendar = calendar;
    this.terminal = terminal;
  }

  /** False if the wait was given up. */
  public boolean untilUnlocked(PuzzleId puzzle, BooleanSupplier giveUp) {
    return calendar.isUnlocked(puzzle)
        || until(EventCalendar.unlockTime(puzzle).plus(UNLOCK_MARGIN), puzzle.toString(), giveUp);
  }

  boolean until(Instant moment, String what, BooleanSupplier giveUp) {
    terminal.note("Waiting " + EventCalendar.span(calendar.until(moment)) + " for " + what + ".");
    try (Progress progress = terminal.countdown(what)) {
      for (Duration left = calendar.until(moment);
          left.compareTo(Duration.ZERO) > 0;
          left = calendar.until(moment)) {
        if (giveUp.getAsBoolean()) {
          return false;
        }
        progress.status("in " + EventCalendar.span(left));
        calendar.time().sleep(Collections.min(List.of(left, TICK)));
      }
    }
    return true;
  }
}
