package aoc.internal.ships.table;

import aoc.ships.api.Rule;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import aoc.ships.api.Symmetry;

/** The rule on rows of a strip. Bit 0 of a row is the column nearest the mirror. */
final class Strip {
  final int width;

  /** The number of rows. As a result of {@link #evolve}, it means a birth outside the strip. */
  final int size;

  /** Every row, sparsest first: the order in which they are tried. */
  final char[] order;

  /** Each row's place in {@link #order}. */
  final char[] rank;

  private final Symmetry symmetry;

  /** Maps three rows of five cells to the next generation of the middle three. */
  private final byte[] nextThree = new byte[1 << 15];

  Strip(Search search) {
    width = search.width();
    symmetry = search.symmetry();
    size = 1 << width;
    order = new char[size];
    rank = new char[size];
    int place = 0;
    for (int population = 0; population <= width; population++) {
      for (int row = 0; row < size; row++) {
        if (Integer.bitCount(row) == population) {
          rank[row] = (char) place;
          order[place++] = (char) row;
        }
      }
    }
    tabulate(search.rule());
  }

  /** The next generation of the middle row, or {@link #size} if the strip cannot hold it. */
  int evolve(int above, int middle, int below) {
    return Math.min(evolveWithEdges(above, middle, below), size);
  }

  /** Like {@link #evolve}, with a birth outside in bit {@code width}, or the next if inside. */
  int evolveWithEdges(int above, int middle, int below) {
    int a = padded(above);
    int m = padded(middle);
    int b = padded(below);
    int next = 0;
    for (int x = 0; x < width + 2; x += 3) {
      next |= nextThree[(a >> x & 31) << 10 | (m >> x & 31) << 5 | (b >> x & 31)] << x;
    }
    boolean mirrored = symmetry == Symmetry.ODD || symmetry == Symmetry.EVEN;
    return (next >> 1 & (2 * size - 1)) | (mirrored ? 0 : (next & 1) << (width + 1));
  }

  /** Whether a search may skip this first row, since it also tries its mirror image. */
  boolean mirrorsEarlierStart(int row) {
    return symmetry == Symmetry.ASYMMETRIC && Integer.reverse(row) >>> (32 - width) < row;
  }

  /** One generation of the first {@code length} interleaved rows, unfolded. */
  Shape picture(char[] rows, int length, int period) {
    Shape.Builder cells = new Shape.Builder();
    for (int i = 0; i < length; i += period) {
      for (int x = 0; x < symmetry.fullWidth(width); x++) {
        int column = symmetry.storedColumn(x, width);
        if (column >= 0 && (rows[i] >> column & 1) != 0) {
          cells.add(x, i / period);
        }
      }
    }
    return cells.build();
  }

  /** The row with the two columns beyond its inner edge, as far as they matter. */
  private int padded(int row) {
    return switch (symmetry) {
      case ASYMMETRIC -> row << 2;
      case ODD -> row << 2 | (row & 2);
      case EVEN -> row << 2 | (row & 1) << 1;
      case GUTTER -> row << 2 | (row & 1);
    };
  }

  private void tabulate(Rule rule) {
    int[] next = new int[1 << 9];
    for (int cells = 0; cells < next.length; cells++) {
      next[cells] = rule.next(cells) ? 1 : 0;
    }
    for (int cells = 0; cells < nextThree.length; cells++) {
      int first = next[(cells >> 4 & 0700) | (cells >> 2 & 070) | (cells & 7)];
      // Moving every row one column down gives an earlier entry, which has the other two cells.
      int rest = nextThree[cells >> 1 & 0b01111_01111_01111] & 3;
      nextThree[cells] = (byte) (rest << 1 | first);
    }
  }
}
