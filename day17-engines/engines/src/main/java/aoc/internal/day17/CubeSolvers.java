package aoc.internal.day17;

import aoc.api.Answer;
import aoc.api.Context;
import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.day17.api.CubeEngine;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Offers every installed {@link CubeEngine} as a solver, with {@code auto} as the default. */
@AutoService(SolverSource.class)
public final class CubeSolvers implements SolverSource {
  @Override
  public List<Solver> solvers(Context context) {
    InstalledEngines installed = new InstalledEngines(context);
    List<Solver> solvers = new ArrayList<>();
    for (Map.Entry<String, CubeEngine> entry : installed.byName().entrySet()) {
      CubeEngine engine = entry.getValue();
      // Descending, so that reports list the ladder from its first rung.
      int preference = engine instanceof AutoEngine ? 1 : -solvers.size();
      solvers.add(new CubeSolver(entry.getKey(), engine, preference));
    }
    for (String problem : installed.problems()) {
      context.err().println("warning: " + problem);
      solvers.add(new LeftOut("left-out-" + solvers.size(), problem));
    }
    return solvers;
  }

  /** Fails in the place of an unusable engine, so that no verification passes without it. */
  private static final class LeftOut implements Solver {
    private final String name;
    private final String problem;

    LeftOut(String name, String problem) {
      this.name = name;
      this.problem = problem;
    }

    @Override
    public PuzzleId puzzle() {
      return CubeSolver.PUZZLE;
    }

    @Override
    public String engine() {
      return name;
    }

    @Override
    public int preference() {
      return Integer.MIN_VALUE;
    }

    @Override
    public Answer part1(Input input) {
      throw new IllegalStateException(problem);
    }

    @Override
    public Answer part2(Input input) {
      return part1(input);
    }
  }
}
