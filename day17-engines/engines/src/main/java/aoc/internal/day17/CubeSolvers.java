package aoc.internal.day17;

import aoc.api.Context;
import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.day17.api.CubeEngine;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Offers every installed {@link CubeEngine} as a solver, with {@code auto} as the default. No
 * plugin's code runs here, so the host meets a broken or duplicate engine by itself and names it.
 */
@AutoService(SolverSource.class)
public final class CubeSolvers implements SolverSource {
  @Override
  public List<Solver> solvers(Context context) {
    List<Solver> solvers = new ArrayList<>();
    for (CubeEngine engine : Ladder.engines(context)) {
      // Descending, so that reports list the ladder from its first rung.
      solvers.add(new CubeSolver(engine, engine instanceof AutoEngine ? 1 : -solvers.size()));
    }
    return solvers;
  }
}
