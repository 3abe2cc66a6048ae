package aoc.internal.ships.sat;

import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Flattens all generations of a ship, of any direction, into one picture.
 *
 * <p>Let the velocity in lowest terms be (b,a)c/p, let d = gcd(a, b), and pick the smallest α and β
 * with αa + βb = dp. Cell (x, y, t) goes to column u = (bx - ay)/d and line v = αx + βy + dt. Two
 * cells share a place just when periodicity makes them equal, and the map is linear, so the rule is
 * the same ten-cell stencil everywhere.
 *
 * <p>If the velocity had a common factor g, cells that share a place are equal only g reduced
 * periods apart. A third linear form, which grows by 1 with each reduced period, then sorts them
 * into g sheets; a line is g rows, one from each sheet, and the stencil depends on the row's phase.
 */
final class Lattice {
  /** The stencil's cells: the 3-by-3 block in reading order, then the successor of its middle. */
  static final int CELLS = 10;

  /** The rows that the future depends on. */
  final int window;

  final int sheets;

  /** How many columns the stencil reaches to either side. */
  final int reach;

  /** Whether reflecting the picture's columns turns a ship into a ship. */
  final boolean mirrored;

  private final int period;
  private final Form column;
  private final Form line;
  private final Form sheet;
  private final int[] columnOffsets = new int[CELLS];
  private final int[][] rowOffsets;

  private record Form(int perX, int perY, int perT) {
    int at(int x, int y, int t) {
      return perX * x + perY * y + perT * t;
    }

    int ofStencil(int cell) {
      return cell == CELLS - 1 ? perT : at(cell % 3 - 1, cell / 3 - 1, 0);
    }
  }

  Lattice(Velocity velocity) {
    sheets = gcd(gcd(velocity.left(), velocity.up()), velocity.period());
    int a = velocity.left() / sheets;
    int b = velocity.up() / sheets;
    int d = gcd(a, b);
    period = velocity.period() / sheets;
    column = new Form(b / d, -a / d, 0);
    line = lineForm(a, b, d);
    sheet = sheetForm(a, b);
    rowOffsets = new int[sheets][CELLS];
    int span = 0;
    for (int phase = 0; phase < sheets; phase++) {
      for (int cell = 0; cell < CELLS; cell++) {
        columnOffsets[cell] = column.ofStencil(cell);
        int nextSheet = Math.floorMod(phase + sheet.ofStencil(cell), sheets);
        rowOffsets[phase][cell] = sheets * line.ofStencil(cell) + nextSheet - phase;
      }
      span = Math.max(span, lastRow(phase) - IntStream.of(rowOffsets[phase]).min().orElseThrow());
    }
    window = span;
    reach = (a + b) / d;
    mirrored = stencil(1).equals(stencil(-1));
  }

  int column(int x, int y) {
    return column.at(x, y, 0);
  }

  int row(int x, int y, int t) {
    return sheets * line.at(x, y, t) + phase(sheet.at(x, y, t));
  }

  int phase(int row) {
    return Math.floorMod(row, sheets);
  }

  int columnOffset(int cell) {
    return columnOffsets[cell];
  }

  int rowOffset(int phase, int cell) {
    return rowOffsets[phase][cell];
  }

  /** The offset of the stencil's last row. */
  int lastRow(int phase) {
    return IntStream.of(rowOffsets[phase]).max().orElseThrow();
  }

  /** Whether a place belongs to generation 0. If so, {@link #x} and {@link #y} say where. */
  private boolean inFirstGeneration(int u, int row) {
    return column(x(u, row), y(u, row)) == u && row(x(u, row), y(u, row), 0) == row;
  }

  private int x(int u, int row) {
    return (line.perY * u - column.perY * Math.floorDiv(row, sheets)) / period;
  }

  private int y(int u, int row) {
    return (column.perX * Math.floorDiv(row, sheets) - line.perX * u) / period;
  }

  /** Generation 0 of a picture that starts at row 0. */
  Shape picture(List<Row> rows) {
    Shape.Builder cells = new Shape.Builder();
    for (int i = 0; i < rows.size(); i++) {
      for (long rest = rows.get(i).bits(); rest != 0; rest &= rest - 1) {
        int u = rows.get(i).shift() + Long.numberOfTrailingZeros(rest);
        if (inFirstGeneration(u, i)) {
          cells.add(x(u, i), y(u, i));
        }
      }
    }
    return cells.build();
  }

  private Form lineForm(int a, int b, int d) {
    int total = d * period;
    return IntStream.rangeClosed(-total - b, total + b)
        .filter(alpha -> (total - alpha * a) % b == 0)
        .mapToObj(alpha -> new Form(alpha, (total - alpha * a) / b, d))
        .min(
            Comparator.<Form>comparingInt(form -> Math.abs(form.perX) + Math.abs(form.perY))
                .thenComparingInt(form -> Math.abs(form.perX - form.perY)))
        .orElseThrow();
  }

  /** Starts with forms that the ship's own mirror, if it has one, leaves alone. */
  private Form sheetForm(int a, int b) {
    for (int code = 0; ; code++) {
      int perY = code / sheets % sheets;
      Form form = new Form(code / sheets / sheets + (a == b ? perY : 0), perY, code % sheets);
      if (phase(form.at(-a, -b, period) - 1) == 0) {
        return form;
      }
    }
  }

  private Set<List<Integer>> stencil(int direction) {
    Set<List<Integer>> offsets = new HashSet<>();
    for (int cell = 0; cell < CELLS - 1; cell++) {
      offsets.add(List.of(direction * columnOffsets[cell], rowOffsets[0][cell]));
    }
    return offsets;
  }

  private static int gcd(int a, int b) {
    return BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue();
  }
}
