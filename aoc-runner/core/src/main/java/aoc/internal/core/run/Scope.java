package aoc.internal.core.run;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.kit.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The puzzles that a command is about: all of them, a year's, or one. Zero stands for "any". */
public record Scope(int year, int day) {
  /** Checks the numbers, where given, against the calendar. */
  public static Scope of(@Nullable Integer year, @Nullable Integer day) {
    if (year == null) {
      return new Scope(0, 0);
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

  /** The workspace's failures to load that are known to concern these puzzles. */
  public List<Problem> problems(Runner runner) {
    return runner.problems().stream()
        .filter(problem -> problem.puzzle().filter(this::contains).isPresent())
        .toList();
  }

  /**
   * Whether the user's own solver failed to load and nothing can be run in its place. Somebody
   * else's engine must not stand in for it unless it was named.
   */
  public boolean isBlocked(Runner runner, boolean enginesNamed) {
    return !problems(runner).isEmpty()
        && runner.engines().stream()
            .noneMatch(
                engine ->
                    contains(engine.puzzle())
                        && (enginesNamed || !isOneDay() || engine.origin() == Origin.WORKSPACE));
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

  /** Narrows a selection to the named engines, where "all", or no name, means every one. */
  public static SortedMap<PuzzleId, List<Engine>> named(
      SortedMap<PuzzleId, List<Engine>> selection, List<String> names) {
    Set<String> known = new TreeSet<>(List.of("all"));
    selection.values().forEach(engines -> engines.forEach(engine -> known.add(engine.name())));
    for (String name : names) {
      if (!known.contains(name)) {
        throw Names.unknown("engine", name, known);
      }
    }
    SortedMap<PuzzleId, List<Engine>> named = new TreeMap<>();
    selection.forEach(
        (puzzle, engines) ->
            named.put(
                puzzle,
                engines.stream()
                    .filter(
                        engine ->
                            names.isEmpty()
                                || names.contains("all")
                                || names.contains(engine.name()))
                    .toList()));
    named.values().removeIf(List::isEmpty);
    return named;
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
