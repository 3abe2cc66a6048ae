package aoc.internal.site;

import aoc.api.PuzzleId;
import java.util.Comparator;
import java.util.Optional;

/**
 * When a member of a leaderboard got the stars of one day.
 *
 * @param first empty if the board gives no time for it
 */
public record Finish(PuzzleId puzzle, int stars, Optional<Star> first, Optional<Star> second) {
  /** The order of a day: by the second star, and then by the first. */
  static final Comparator<Finish> BEST_FIRST =
      Comparator.comparingInt((Finish finish) -> -finish.stars())
          .thenComparingLong(finish -> secondsOrNever(finish.second()))
          .thenComparingLong(finish -> secondsOrNever(finish.first()));

  /** A star's time, in seconds since 1970 and since the puzzle's unlock. */
  public record Star(long timestamp, long seconds) {
    static Star of(PuzzleId puzzle, long timestamp) {
      return new Star(timestamp, timestamp - EventCalendar.unlockTime(puzzle).getEpochSecond());
    }
  }

  /** The seconds from the first star to the second. */
  public Optional<Long> gap() {
    return first.flatMap(one -> second.map(two -> two.seconds() - one.seconds()));
  }

  private static long secondsOrNever(Optional<Star> star) {
    return star.map(Star::seconds).orElse(Long.MAX_VALUE);
  }
}
