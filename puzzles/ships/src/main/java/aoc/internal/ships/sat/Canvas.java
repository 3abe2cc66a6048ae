package aoc.internal.ships.sat;

import aoc.internal.sat.Budget;
import aoc.internal.sat.SatSolver;
import aoc.ships.api.Symmetry;
import java.util.stream.IntStream;

/**
 * A rectangle of the flat picture as a formula. Each cell is dead, alive or a variable; mirrored
 * cells share theirs, and everything to the sides is dead.
 */
final class Canvas {
  private static final int DEAD = 0;
  private static final int ALIVE = -1;

  final int columns;

  private final Symmetry symmetry;
  private final int width;
  private final int[][] cells;
  private int variables;

  /** All dead at first. */
  Canvas(Symmetry symmetry, int width, int rows) {
    this.symmetry = symmetry;
    this.width = width;
    columns = symmetry.fullWidth(width);
    cells = new int[rows][columns];
  }

  void fix(int row, long bits) {
    for (int u = 0; u < columns; u++) {
      cells[row][u] = (bits >>> u & 1) != 0 ? ALIVE : DEAD;
    }
  }

  /** Makes a row unknown. */
  void free(int row) {
    for (int u = 0; u < columns; u++) {
      int stored = symmetry.storedColumn(u, width);
      cells[row][u] = stored < 0 ? DEAD : variables + stored + 1;
    }
    variables += width;
  }

  /**
   * Adds the rule wherever the stencil ends below the first window of rows.
   *
   * @param phase the phase of row 0
   * @return false if the budget ran out first
   */
  boolean impose(Lattice lattice, RuleClauses rule, int phase, SatSolver solver, Budget budget) {
    int[] stencil = new int[Lattice.CELLS];
    int firstColumn = symmetry == Symmetry.ASYMMETRIC ? -lattice.reach : columns / 2;
    for (int row = 0; row < cells.length; row++) {
      int rowPhase = lattice.phase(phase + row);
      int last = row + lattice.lastRow(rowPhase);
      if (last < lattice.window || last >= cells.length) {
        continue;
      }
      for (int u = firstColumn; u < columns + lattice.reach; u++) {
        for (int cell = 0; cell < stencil.length; cell++) {
          stencil[cell] =
              at(row + lattice.rowOffset(rowPhase, cell), u + lattice.columnOffset(cell));
        }
        addClauses(rule, stencil, solver);
      }
      if (budget.spent()) {
        return false;
      }
    }
    return true;
  }

  /** Forbids an unknown row to be exactly these cells. */
  void forbid(int row, long bits, SatSolver solver) {
    int[] clause = new int[width];
    for (int u = 0; u < columns; u++) {
      boolean alive = (bits >>> u & 1) != 0;
      int stored = symmetry.storedColumn(u, width);
      int literal = alive ? -cells[row][u] : cells[row][u];
      if (stored < 0 ? alive : clause[stored] == -literal) {
        return; // The symmetry forbids it already.
      }
      if (stored >= 0) {
        clause[stored] = literal;
      }
    }
    solver.add(clause);
  }

  /** The literals that leave the unknown rows empty from this one on. */
  int[] emptyFrom(int row) {
    return IntStream.range(row, cells.length)
        .flatMap(r -> IntStream.of(cells[r]))
        .filter(cell -> cell > 0)
        .distinct()
        .map(cell -> -cell)
        .toArray();
  }

  /** Every row, as the solver's model has it. */
  long[] read(SatSolver solver) {
    long[] rows = new long[cells.length];
    for (int row = 0; row < rows.length; row++) {
      for (int u = 0; u < columns; u++) {
        int cell = cells[row][u];
        rows[row] |= cell == ALIVE || (cell > 0 && solver.value(cell)) ? 1L << u : 0;
      }
    }
    return rows;
  }

  private int at(int row, int u) {
    return u < 0 || u >= columns ? DEAD : cells[row][u];
  }

  private static void addClauses(RuleClauses rule, int[] stencil, SatSolver solver) {
    int known = 0;
    int values = 0;
    for (int cell = 0; cell < stencil.length; cell++) {
      known |= stencil[cell] <= 0 ? 1 << cell : 0;
      values |= stencil[cell] == ALIVE ? 1 << cell : 0;
    }
    for (int cube : rule.forbidden(known, values)) {
      int[] clause = new int[Integer.bitCount(RuleClauses.fixed(cube))];
      int size = 0;
      for (int rest = RuleClauses.fixed(cube); rest != 0; rest &= rest - 1) {
        int cell = Integer.numberOfTrailingZeros(rest);
        clause[size++] = RuleClauses.alive(cube, cell) ? -stencil[cell] : stencil[cell];
      }
      solver.add(clause);
    }
  }
}
