package aoc.years;

import static java.util.Map.entry;

import aoc.api.PuzzleId;
import aoc.internal.kit.SolverHeader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The bundled days as something to read: their sources, their headers, and which are hard. */
final class Book {
  /** What a header may name, so that no method is indexed under two names. */
  static final List<String> TECHNIQUES =
      List.of(
          "A*",
          "backtracking",
          "binary search",
          "bit tricks",
          "Boolean logic",
          "branch and bound",
          "breadth-first search",
          "brute force",
          "cellular automata",
          "Chinese remainder theorem",
          "closed form",
          "combinatorics",
          "constraint solving",
          "coordinate compression",
          "counting",
          "cycle detection",
          "depth-first search",
          "Dijkstra's algorithm",
          "dynamic programming",
          "flood fill",
          "geometry",
          "graphs",
          "greedy choice",
          "grids",
          "hashing",
          "inclusion-exclusion",
          "Intcode",
          "interpreters",
          "intervals",
          "linear algebra",
          "linked lists",
          "maximum flow",
          "modular arithmetic",
          "number theory",
          "parsing",
          "prefix sums",
          "recursion",
          "repeated squaring",
          "reverse engineering",
          "sets",
          "shoelace formula",
          "simulation",
          "sliding window",
          "sorting",
          "stacks and queues",
          "strings",
          "symmetry",
          "topological order",
          "trees",
          "union-find");

  /** By year, the days whose header works through a small case. */
  private static final Map<Integer, Set<Integer>> HARD =
      Map.ofEntries(
          entry(2015, Set.of(7, 19, 22)),
          entry(2016, Set.of(11, 19, 22, 23)),
          entry(2017, Set.of(16, 21, 23)),
          entry(2018, Set.of(9, 15, 17, 20, 21, 22, 23, 24)),
          entry(2019, Set.of(12, 14, 16, 17, 18, 20, 21, 22)),
          entry(2020, Set.of(13, 19, 20, 23)),
          entry(2021, Set.of(18, 19, 22, 23, 24)),
          entry(2022, Set.of(15, 16, 17, 19, 22, 24)),
          entry(2023, Set.of(5, 10, 12, 17, 18, 20, 21, 23, 24, 25)),
          entry(2024, Set.of(12, 15, 16, 17, 21, 24)),
          entry(2025, Set.of(9, 10, 12)));

  /** The days that other modules solve. */
  private static final Map<PuzzleId, String> ELSEWHERE =
      Map.of(
          new PuzzleId(2020, 17),
          "../../day17-engines/engines/src/main/java/aoc/internal/day17/CubeSolver.java");

  /** One day. The path of its source starts at this module. */
  record Chapter(PuzzleId puzzle, String path) {
    String source() {
      try {
        return Files.readString(Path.of(path));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    SolverHeader header() {
      try {
        return SolverHeader.of(source());
      } catch (IllegalArgumentException e) {
        throw new AssertionError(path + ": " + e.getMessage(), e);
      }
    }

    /** All that levels 1 and 2 can show, as HTML. */
    List<String> hints() {
      return header().parts().stream()
          .flatMap(part -> Stream.of(part.question(), part.idea()))
          .toList();
    }

    boolean isHard() {
      return HARD.getOrDefault(puzzle.year(), Set.of()).contains(puzzle.day());
    }

    @Override
    public String toString() {
      return puzzle.toString();
    }
  }

  private Book() {}

  /** Every bundled day, in calendar order. */
  static List<Chapter> chapters() {
    return Stream.concat(Days.all().stream(), ELSEWHERE.keySet().stream())
        .sorted()
        .map(puzzle -> new Chapter(puzzle, ELSEWHERE.getOrDefault(puzzle, pathOf(puzzle))))
        .toList();
  }

  private static String pathOf(PuzzleId puzzle) {
    return String.format(
        Locale.ROOT, "src/main/java/aoc/year%d/Day%02d.java", puzzle.year(), puzzle.day());
  }
}
