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

/** The puzzles that a command is about: all of them, a year's, or one. Zero stands for "any". */
public record Scope(int year, int day) {
  /** Every puzzle. */
  public static final Scope ALL = new Scope(0, 0);

  public static Scope of(PuzzleId puzzle) {
    return new Scope(puzzle.year(), puzzle.day());
  }

  /** Checks the numbers, where given, against the calendar. */
  public static Scope of(@Nullable Integer year, @Nullable Integer day) {
    if (year == null) {
      return ALL;
    }
    PuzzleId first = new PuzzleId(year, day == null ? 1 : day);
    return new Scope(first.year(), day == null ? 0 : first.day());
  }

  public boolean contains(PuzzleId puzzle) {
    return (year == 0 || year == puzzle.year()) && (day == 0 || day == puzzle.day());
  }

  public boolean isOneDay() {
    return day != 0;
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
              .min(
                  Comparator.comparingInt(
                      puzzle ->
                          Math.abs(puzzle.year() - year) * 100 + Math.abs(puzzle.day() - day)))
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
    return year == 0 ? "any puzzle" : day == 0 ? "" + year : year + " day " + day;
  }
}
