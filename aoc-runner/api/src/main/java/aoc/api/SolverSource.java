package aoc.api;

import java.util.List;

/**
 * Supplies solvers that are not one class each, such as adapters. Found by ServiceLoader.
 *
 * @since 1.0
 */
public interface SolverSource {
  /**
   * Called once on each instance. To get a solver with fresh fields, the runner makes another
   * source. It may use {@link Context#services}, but not {@link Context#solvers}.
   */
  List<Solver> solvers(Context context);
}
