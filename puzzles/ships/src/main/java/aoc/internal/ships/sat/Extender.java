package aoc.internal.ships.sat;

import static aoc.internal.sat.SatSolver.Answer.SATISFIABLE;
import static aoc.internal.sat.SatSolver.Answer.UNSATISFIABLE;

import aoc.internal.sat.Backend;
import aoc.internal.sat.Budget;
import aoc.internal.sat.SatSolver;
import aoc.internal.sat.SatSolver.Answer;
import aoc.ships.api.Search;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Does tasks: it asks a solver for the whole lookahead, blocks the first row of the answer, and
 * asks again until there is no other. If there is any answer, it also asks for one that ends in
 * empty rows, which is a ship. Thread-safe.
 */
final class Extender {
  /** Ctrl-C reaches a solver's process a moment before it reaches us. */
  private static final Duration GRACE = Duration.ofMillis(200);

  private final Lattice lattice;
  private final RuleClauses rule;
  private final Search search;
  private final Bandit bandit;
  private final Budget budget;
  private final Consumer<String> notes;

  Extender(Lattice lattice, Search search, Bandit bandit, Budget budget, Consumer<String> notes) {
    this.lattice = lattice;
    this.rule = new RuleClauses(search.rule());
    this.search = search;
    this.bandit = bandit;
    this.budget = budget;
    this.notes = notes;
  }

  /**
   * Passes on one extension for each next row that is not among the followers: the state's rows and
   * then the new ones. Returns whether those were all, which is not known if the budget ran out.
   */
  boolean extend(Task task, List<Row> followers, Consumer<long[]> extensions) {
    while (true) {
      Backend backend = bandit.choose(task.sizeClass());
      try {
        return new Attempt(task, backend).run(followers, extensions);
      } catch (UncheckedIOException e) {
        LockSupport.parkNanos(GRACE.toNanos());
        if (budget.spent()) {
          return false;
        }
        if (bandit.retire(backend)) {
          notes.accept(e.getMessage() + "; going on without it");
        }
      }
    }
  }

  private final class Attempt {
    private final Task task;
    private final Backend backend;
    private final SatSolver solver;
    private final Canvas canvas;
    private final int next = lattice.window;
    private long nanos;
    private int solves;

    Attempt(Task task, Backend backend) {
      this.task = task;
      this.backend = backend;
      solver = backend.newSolver();
      canvas = new Canvas(task.symmetry(), task.width(), next + search.lookahead());
      for (int row = 0; row < next; row++) {
        canvas.fix(row, task.node().state.row(row) << task.column());
      }
      for (int row = 0; row < search.lookahead(); row++) {
        canvas.free(next + row);
      }
    }

    boolean run(List<Row> followers, Consumer<long[]> extensions) {
      long start = System.nanoTime();
      if (!canvas.impose(lattice, rule, task.node().depth - next, solver, budget)) {
        return false;
      }
      nanos = System.nanoTime() - start;
      if (task.node().depth == 0) {
        canvas.forbid(next, 0, solver);
      }
      followers.forEach(this::block);
      // Most tasks have no answer at all, so the question of an ending waits for the first one.
      boolean mayEnd = search.lookahead() >= lattice.window;
      Answer answer;
      while ((answer = solve()) == SATISFIABLE) {
        long[] rows = canvas.read(solver);
        extensions.accept(rows);
        if (mayEnd && solve(canvas.emptyFrom(search.lookahead())) == SATISFIABLE) {
          extensions.accept(canvas.read(solver));
        }
        mayEnd = false;
        block(Row.trimmed(rows[next], -task.column()));
      }
      bandit.learn(task.sizeClass(), backend, (double) nanos / solves);
      return answer == UNSATISFIABLE;
    }

    private Answer solve(int... assumptions) {
      long start = System.nanoTime();
      Answer answer = solver.solve(budget, assumptions);
      nanos += System.nanoTime() - start;
      solves++;
      return answer;
    }

    /** A ship's very first row leads to the same state wherever it lies, if states may drift. */
    private void block(Row row) {
      boolean anywhere = task.node().depth == 0 && !search.fixedStrip();
      for (int u = 0; u + row.breadth() <= canvas.columns; u++) {
        if (row.bits() == 0 ? u == 0 : anywhere || u == row.shift() + task.column()) {
          canvas.forbid(next, row.bits() << u, solver);
        }
      }
    }
  }
}
