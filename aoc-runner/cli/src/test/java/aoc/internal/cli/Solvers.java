package aoc.internal.cli;

import aoc.api.Answer;
import aoc.api.Context;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.api.SolverSource;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Invented puzzles. Day 1 adds up numbers; on day 2 the engines disagree once a number is negative.
 */
public final class Solvers {
  private static final Parameter SCALE = Parameter.of("scale", 1, "Multiplies the sum.");

  private Solvers() {}

  @AutoService(SolverSource.class)
  public static final class Source implements SolverSource {
    @Override
    public List<Solver> solvers(Context context) {
      return List.of(
          new Sum(new PuzzleId(2021, 1), "sum"),
          new Sum(new PuzzleId(2021, 2), "sum"),
          new Sum(new PuzzleId(2021, 2), "absolute"));
    }
  }

  private record Sum(PuzzleId puzzle, String engine) implements Solver {
    @Override
    public Answer part1(Input input) {
      long sum =
          input.lines().stream()
              .mapToLong(Line::toLong)
              .map(n -> engine.equals("sum") ? n : Math.abs(n))
              .sum();
      return Answer.of(sum * input.getInt(SCALE, 1, 9));
    }

    @Override
    public List<Parameter> parameters() {
      return List.of(SCALE);
    }

    @Override
    public List<Example> examples() {
      return List.of(Example.of("1\n2\n").part1(3));
    }
  }
}
