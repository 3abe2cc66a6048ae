package aoc.years;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A rectangle whose sets of tiles are arrays of bits, for rules that apply to all tiles at once.
 * The tiles are numbered column by column, and dealt out to the words like cards. Moving all of
 * them by the same step is then mostly a copy of the array. With three words:
 *
 * <pre>{@code
 *          bit 0  1  2 ...
 * word 0       0  3  6         a step of 1 copies word 0 to word 1,
 * word 1       1  4  7         word 1 to word 2,
 * word 2       2  5  8         and word 2, shifted by a bit, to word 0
 * }</pre>
 */
public record Tiles(int width, int height) {
  /** The width is rounded up so that the tiles fill their words. */
  public static Tiles atLeast(int width, int height) {
    return new Tiles((width + Long.SIZE - 1) / Long.SIZE * Long.SIZE, height);
  }

  /** Room for a grid, whose cells keep off the rim. */
  public static Tiles around(CharGrid grid) {
    return atLeast(grid.width() + 2, grid.height() + 2);
  }

  public static int count(long[] set) {
    return Arrays.stream(set).mapToInt(Long::bitCount).sum();
  }

  public long[] none() {
    return new long[width / Long.SIZE * height];
  }

  public long[] of(List<Point> points) {
    long[] set = none();
    points.forEach(point -> add(set, point));
    return set;
  }

  /** The tiles for some cells of a grid that this lies {@link #around}. */
  public long[] ofCells(List<Point> cells) {
    long[] set = none();
    cells.forEach(cell -> add(set, new Point(cell.x() + 1, cell.y() + 1)));
    return set;
  }

  /** The outermost tiles. */
  public long[] rim() {
    long[] rim = none();
    for (int x = 0; x < width; x++) {
      add(rim, new Point(x, 0));
      add(rim, new Point(x, height - 1));
    }
    for (int y = 0; y < height; y++) {
      add(rim, new Point(0, y));
      add(rim, new Point(width - 1, y));
    }
    return rim;
  }

  private void add(long[] set, Point point) {
    int tile = point.x() * height + point.y();
    set[tile % set.length] |= 1L << (tile / set.length);
  }

  public List<Point> points(long[] set) {
    List<Point> points = new ArrayList<>();
    for (int word = 0; word < set.length; word++) {
      for (long bits = set[word]; bits != 0; bits &= bits - 1) {
        int tile = Long.numberOfTrailingZeros(bits) * set.length + word;
        points.add(new Point(tile / height, tile % height));
      }
    }
    return points;
  }

  /** Adds a step to each tile's number: 1 to go south, or the height to go east, or minus those. */
  public static void shift(long[] set, int step, long[] shifted) {
    int cut = step > 0 ? set.length - step : -step;
    System.arraycopy(set, 0, shifted, set.length - cut, cut);
    System.arraycopy(set, cut, shifted, 0, set.length - cut);
    // The words that came round the end belong a bit higher, or a bit lower.
    for (int i = 0; i < step; i++) {
      shifted[i] <<= 1;
    }
    for (int i = set.length + step; i < set.length; i++) {
      shifted[i] >>>= 1;
    }
  }
}
