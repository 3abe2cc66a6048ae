package aoc.internal.sat;

/**
 * One formula, which may grow between solves. As in DIMACS, variables are numbered from 1, need no
 * declaring, and are negated by a minus sign. For one thread at a time.
 */
public interface SatSolver {
  /** How a solve ended. */
  enum Answer {
    SATISFIABLE,
    UNSATISFIABLE,
    /** The budget ran out, which says nothing about the formula. */
    UNKNOWN
  }

  /** Requires one of the literals to hold; none makes the formula false. The array is not kept. */
  void add(int... clause);

  /**
   * Looks for a model in which the assumed literals hold; they bind this call only.
   *
   * @throws java.io.UncheckedIOException if an external solver fails or gives a false model
   */
  Answer solve(Budget budget, int... assumptions);

  /** The variable's value in the last model found. A variable in no clause may have either. */
  boolean value(int variable);
}
