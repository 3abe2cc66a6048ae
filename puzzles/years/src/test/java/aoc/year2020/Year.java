package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import java.util.List;
import java.util.ServiceLoader;

/** The solvers of this module, and ways to run them. */
final class Year {
  private Year() {}

  static List<Solver> solvers() {
    return ServiceLoader.load(Solver.class).stream().map(ServiceLoader.Provider::get).toList();
  }

  static List<Solver> engines(int day) {
    return solvers().stream().filter(solver -> solver.puzzle().day() == day).toList();
  }

  /** The example of a day; a plain engine has none of its own. */
  static Example example(int day) {
    return engines(day).stream()
        .flatMap(solver -> solver.examples().stream())
        .findFirst()
        .orElseThrow();
  }

  /** The answer, or "refused: " and the reason. Any other exception fails the test. */
  static String outcome(Solver solver, Part part, Input input) {
    try {
      return (part == Part.ONE ? solver.part1(input) : solver.part2(input)).toString();
    } catch (BadInputException e) {
      return "refused: " + e.getMessage();
    }
  }
}
