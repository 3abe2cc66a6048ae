package aoc.internal.core.catalog;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles that a command is about: all of them, a year's, or those from one day to another.
 * Zero stands for "any".
 */
public record Scope(int year, int day, int lastDay) {
  /** Every puzzle. */
  public static final Scope ALL = new Scope(0, 0, 0);

  public static Scope of(PuzzleId puzzle) {
    return new Scope(puzzle.year(), puzzle.day(), puzzle.day());
  }

  /** Reads a year or "all", and a day or a range such as "1-10". Either may be absent. */
  public static Scope parse(@Nullable String year, @Nullable String days) {
    if (year == null || (year.equals("all") && days == null)) {
      return ALL;
    }
    int event = number(year, "YEAR, YEAR DAY or 'all'", year);
    if (days == null) {
      return new Scope(new PuzzleId(event, 1).year(), 0, 0);
    }
    int dash = days.indexOf('-', 1);
    String expected = "a day, or a range such as 1-10";
    PuzzleId first =
        new PuzzleId(event, number(dash < 0 ? days : days.substring(0, dash), expected, days));
    PuzzleId last = new PuzzleId(event, number(days.substring(dash + 1), expected, days));
    if (last.day() < first.day()) {
      throw new BadInputException("the range " + days + " is empty: write the earlier day first");
    }
    return new Scope(event, first.day(), last.day());
  }

  private static int number(String digits, String expected, String whole) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException e) {
      throw new BadInputException("expected " + expected + ", but found '" + whole + "'");
    }
  }

  public boolean contains(PuzzleId puzzle) {
    return (year == 0 || year == puzzle.year())
        && (day == 0 || (day <= puzzle.day() && puzzle.day() <= lastDay));
  }

  public boolean isOneDay() {
    return day != 0 && day == lastDay;
  }

  /** The engines in scope, by puzzle; an error that says what there is instead, if none. */
  public SortedMap<PuzzleId, List<Engine>> select(List<Engine> catalog) {
    SortedMap<PuzzleId, List<Engine>> selected = new TreeMap<>();
    for (Engine engine : catalog) {
      if (contains(engine.puzzle())) {
        selected.computeIfAbsent(engine.puzzle(), puzzle -> new ArrayList<>()).add(engine);
      }
    }
    if (selected.isEmpty()) {
      String nearest =
          catalog.stream()
              .map(Engine::puzzle)
              .filter(puzzle -> puzzle.year() == year)
              .min(Comparator.comparingInt(puzzle -> Math.abs(puzzle.day() - day)))
              .map(puzzle -> "the nearest is " + puzzle + "; ")
              .orElse("");
      throw new BadInputException(
          "there is no solver for "
              + this
              + ": "
              + nearest
              + "start one with: aoc new "
              + (year == 0 ? "YEAR" : year)
              + " "
              + Math.max(1, day));
    }
    return selected;
  }

  /** The parts of a puzzle to run: all, or the one asked for. */
  public List<Part> parts(PuzzleId puzzle, @Nullable Integer asked) {
    if (asked == null) {
      return puzzle.parts();
    }
    Part part = Part.of(asked);
    if (puzzle.parts().contains(part)) {
      return List.of(part);
    }
    if (isOneDay()) {
      throw new BadInputException(puzzle + " has no " + part + ": the last day has one answer");
    }
    return List.of();
  }

  @Override
  public String toString() {
    return year == 0
        ? "any puzzle"
        : day == 0
            ? "" + year
            : year + (isOneDay() ? " day " + day : " days " + day + "-" + lastDay);
  }
}
