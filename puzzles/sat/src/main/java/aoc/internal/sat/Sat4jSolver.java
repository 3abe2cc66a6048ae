package aoc.internal.sat;

import java.util.BitSet;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/**
 * Sat4j, stopped from inside its own search loop. Its timeout must stay the default, by the clock:
 * expiring one that counts conflicts makes the next conflict throw.
 */
final class Sat4jSolver implements SatSolver {
  private final ISolver solver = SolverFactory.newDefault();
  private final BitSet model = new BitSet();
  private boolean contradictory;

  @Override
  public void add(int... clause) {
    if (contradictory) {
      return;
    }
    try {
      solver.addClause(new VecInt(clause));
    } catch (ContradictionException e) {
      contradictory = true;
    }
  }

  @Override
  public Answer solve(Budget budget, int... assumptions) {
    if (contradictory) {
      return Answer.UNSATISFIABLE;
    }
    if (budget.spent()) {
      return Answer.UNKNOWN;
    }
    for (int literal : assumptions) {
      solver.registerLiteral(literal); // Or one that is in no clause overruns Sat4j's arrays.
    }
    solver.setSearchListener(new Watch(solver, budget));
    try {
      if (!solver.isSatisfiable(new VecInt(assumptions))) {
        contradictory = assumptions.length == 0;
        return Answer.UNSATISFIABLE;
      }
    } catch (TimeoutException e) {
      return Answer.UNKNOWN;
    }
    model.clear();
    for (int literal : solver.model()) {
      model.set(Math.abs(literal), literal > 0);
    }
    return Answer.SATISFIABLE;
  }

  @Override
  public boolean value(int variable) {
    return model.get(variable);
  }

  private static final class Watch extends SearchListenerAdapter<ISolverService> {
    private static final long serialVersionUID = 1;
    private static final int STEPS_BETWEEN_LOOKS = 64;

    private final transient ISolver solver;
    private final transient Budget budget;
    private int steps;

    Watch(ISolver solver, Budget budget) {
      this.solver = solver;
      this.budget = budget;
    }

    @Override
    public void beginLoop() {
      if (++steps % STEPS_BETWEEN_LOOKS == 0 && budget.spent()) {
        solver.expireTimeout();
      }
    }
  }
}
