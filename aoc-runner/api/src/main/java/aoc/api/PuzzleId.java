package aoc.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One day of one event. Events began in 2015, with 25 days until 2024 and 12 from 2025.
 *
 * @since 1.0
 */
public record PuzzleId(int year, int day) implements Comparable<PuzzleId> {
  /**
   * Names a day.
   *
   * @throws BadInputException unless the calendar has this day
   */
  public PuzzleId {
    if (day < 1 || day > daysIn(year)) {
      throw new BadInputException(
          "there is no day " + day + " in " + year + ": its days are 1 to " + daysIn(year));
    }
  }

  /**
   * The number of puzzles in an event.
   *
   * @throws BadInputException if that year has no event
   */
  public static int daysIn(int year) {
    if (year < 2015 || year > 9999) {
      throw new BadInputException(
          "there is no event in " + year + ": years have four digits and start at 2015");
    }
    return year < 2025 ? 25 : 12;
  }

  /** The parts that have an answer: both, except on an event's last day. */
  public List<Part> parts() {
    return day == daysIn(year) ? List.of(Part.ONE) : List.of(Part.ONE, Part.TWO);
  }

  @Override
  public int compareTo(PuzzleId other) {
    return hashCode() - other.hashCode();
  }

  // Written out because a record's generated methods cost start-up tens of milliseconds to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzleId that && year == that.year && day == that.day;
  }

  @Override
  public int hashCode() {
    return year * 100 + day;
  }

  @Override
  public String toString() {
    return year + " day " + day;
  }
}
