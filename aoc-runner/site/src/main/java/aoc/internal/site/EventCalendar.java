package aoc.internal.site;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The site's clock: a puzzle unlocks at midnight UTC-5 on its day of December. */
public record EventCalendar(Timekeeper time) {
  private static final ZoneOffset SITE_ZONE = ZoneOffset.ofHours(-5);

  public static Instant unlockTime(PuzzleId puzzle) {
    return LocalDate.of(puzzle.year(), 12, puzzle.day()).atStartOfDay().toInstant(SITE_ZONE);
  }

  /** The puzzles of an event, or for year 0 of every event up to this year's. */
  public List<PuzzleId> puzzles(int year) {
    return IntStream.rangeClosed(
            year == 0 ? 2015 : year, year == 0 ? time.now().atOffset(SITE_ZONE).getYear() : year)
        .boxed()
        .flatMap(
            event ->
                IntStream.rangeClosed(1, PuzzleId.daysIn(event))
                    .mapToObj(day -> new PuzzleId(event, day)))
        .toList();
  }

  public boolean isUnlocked(PuzzleId puzzle) {
    return !time.now().isBefore(unlockTime(puzzle));
  }

  /** Throws, saying when the puzzle unlocks, if it has not yet. */
  public void requireUnlocked(PuzzleId puzzle) {
    Optional<String> locked = lockedNote(puzzle);
    if (locked.isPresent()) {
      throw new BadInputException(locked.get());
    }
  }

  /** When the puzzle unlocks, in words; empty if it has. */
  public Optional<String> lockedNote(PuzzleId puzzle) {
    if (isUnlocked(puzzle)) {
      return Optional.empty();
    }
    return Optional.of(
        puzzle
            + " unlocks at 05:00 UTC on "
            + puzzle.day()
            + " December "
            + puzzle.year()
            + ", in "
            + span(until(unlockTime(puzzle)))
            + "; 'aoc input fetch --wait' counts down to it");
  }

  /**
   * Today's puzzle. In the hour before an unlock it is, if {@code upcoming}, the one about to open.
   */
  public PuzzleId today(boolean upcoming) {
    LocalDate date =
        time.now().plus(Duration.ofHours(upcoming ? 1 : 0)).atOffset(SITE_ZONE).toLocalDate();
    int lastDay = PuzzleId.daysIn(date.getYear());
    if (date.getMonthValue() != 12 || date.getDayOfMonth() > lastDay) {
      throw new BadInputException(
          "there is no puzzle today ("
              + date
              + " by the site's clock; puzzles run from 1 to "
              + lastDay
              + " December): give YEAR DAY");
    }
    return new PuzzleId(date.getYear(), date.getDayOfMonth());
  }

  /** The puzzle about to open, or else today's; on the eve of an event, its first. */
  public PuzzleId current() {
    LocalDate date = time.now().atOffset(SITE_ZONE).toLocalDate();
    return date.getMonthValue() == 11 && date.getDayOfMonth() == 30
        ? new PuzzleId(date.getYear(), 1)
        : todayOrLast();
  }

  /** In the last hour of an event's last day, nothing is about to open. */
  private PuzzleId todayOrLast() {
    LocalDate date = time.now().atOffset(SITE_ZONE).toLocalDate();
    return today(/* upcoming= */ date.getDayOfMonth() < PuzzleId.daysIn(date.getYear()));
  }

  public Duration until(Instant moment) {
    return Duration.between(time.now(), moment);
  }

  /** A duration in its two largest units, rounded up to a second. */
  public static String span(Duration duration) {
    Duration whole = duration.plusMillis(999);
    if (whole.toDays() > 0) {
      return whole.toDays() + "d " + whole.toHoursPart() + "h";
    }
    if (whole.toHours() > 0) {
      return whole.toHours() + "h " + whole.toMinutesPart() + "m";
    }
    return (whole.toMinutes() > 0 ? whole.toMinutes() + "m " : "") + whole.toSecondsPart() + "s";
  }
}
