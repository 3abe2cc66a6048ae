package aoc.internal.patterns;

import aoc.api.BadInputException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle of live and dead cells, with x to the right and y downwards from 0. Immutable. */
public final class Pattern {
  /** The most cells, live or dead, that a pattern may cover: a square of side 4096. */
  public static final int MAX_CELLS = 1 << 24;

  /** Says which cells are alive. */
  @FunctionalInterface
  public interface Cells {
    boolean alive(int x, int y);
  }

  private final int width;
  private final int height;
  private final BitSet cells;

  Pattern(int width, int height, BitSet cells) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /** Copies a rectangle of cells; throws {@link BadInputException} past {@link #MAX_CELLS}. */
  public static Pattern of(int width, int height, Cells source) {
    if (!fits(width, height)) {
      throw new BadInputException(tooLarge(width, height));
    }
    BitSet cells = new BitSet(width * height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (source.alive(x, y)) {
          cells.set(y * width + x);
        }
      }
    }
    return new Pattern(width, height, cells);
  }

  static boolean fits(long width, long height) {
    return Math.max(width, height) <= MAX_CELLS && width * height <= MAX_CELLS;
  }

  static String tooLarge(long width, long height) {
    return "a pattern of "
        + width
        + " by "
        + height
        + " is past the limit of "
        + MAX_CELLS
        + " cells";
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Whether a cell is alive. Everything outside the rectangle is dead. */
  public boolean alive(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && cells.get(y * width + x);
  }

  /** The number of live cells. */
  public int population() {
    return cells.cardinality();
  }

  /** The smallest rectangle that holds the live cells: 0 by 0 if there are none. */
  public Pattern trimmed() {
    if (cells.isEmpty()) {
      return new Pattern(0, 0, cells);
    }
    int left = cells.stream().map(cell -> cell % width).min().orElseThrow();
    int right = cells.stream().map(cell -> cell % width).max().orElseThrow();
    int top = cells.nextSetBit(0) / width;
    int bottom = (cells.length() - 1) / width;
    return of(right - left + 1, bottom - top + 1, (x, y) -> alive(left + x, top + y));
  }

  /** The rows, drawn with {@code #} and {@code .}. */
  public List<String> rows() {
    String[] rows = new String[height];
    for (int y = 0; y < height; y++) {
      StringBuilder row = new StringBuilder(width);
      for (int x = 0; x < width; x++) {
        row.append(alive(x, y) ? '#' : '.');
      }
      rows[y] = row.toString();
    }
    return List.of(rows);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pattern that
        && width == that.width
        && height == that.height
        && cells.equals(that.cells);
  }

  @Override
  public int hashCode() {
    return 31 * width + cells.hashCode();
  }

  @Override
  public String toString() {
    return String.join("\n", rows());
  }
}
