package aoc.ships.api;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Live cells on the plane, numbered in reading order, with x to the right and y downwards.
 * Coordinates must stay within a billion of zero. Immutable.
 */
public final class Shape {
  /** No cells. */
  public static final Shape EMPTY = new Builder().build();

  /** Each is y·2³² + x, so that numeric order is reading order and a move is an addition. */
  private final long[] cells;

  private final int left;
  private final int right;

  private Shape(long[] cells) {
    this.cells = cells;
    int least = cells.length == 0 ? 0 : (int) cells[0];
    int most = cells.length == 0 ? -1 : least;
    for (long cell : cells) {
      least = Math.min(least, (int) cell);
      most = Math.max(most, (int) cell);
    }
    left = least;
    right = most;
  }

  /** Collects cells in any order; reading order is the quickest. */
  public static final class Builder {
    private long[] cells = new long[64];
    private int size;
    private boolean ordered = true;

    /** Starts with no cells. */
    public Builder() {}

    /** Makes a cell alive. */
    public Builder add(int x, int y) {
      if (size == cells.length) {
        cells = Arrays.copyOf(cells, 2 * size);
      }
      cells[size] = pack(x, y);
      ordered &= size == 0 || cells[size - 1] < cells[size];
      size++;
      return this;
    }

    /** The cells added so far. */
    public Shape build() {
      long[] added = Arrays.copyOf(cells, size);
      return new Shape(ordered ? added : Arrays.stream(added).sorted().distinct().toArray());
    }
  }

  /** The number of live cells. */
  public int population() {
    return cells.length;
  }

  /** The column of the cell with this number. */
  public int x(int cell) {
    return (int) cells[cell];
  }

  /** The row of the cell with this number. */
  public int y(int cell) {
    return (int) ((cells[cell] - x(cell)) >> 32);
  }

  /** Whether there is a live cell here. */
  public boolean alive(int x, int y) {
    return Arrays.binarySearch(cells, pack(x, y)) >= 0;
  }

  /** The first column of the bounding box. */
  public int left() {
    return left;
  }

  /** The first row of the bounding box. */
  public int top() {
    return cells.length == 0 ? 0 : y(0);
  }

  /** The columns in the bounding box. */
  public int width() {
    return right - left + 1;
  }

  /** The rows in the bounding box. */
  public int height() {
    return cells.length == 0 ? 0 : y(cells.length - 1) - top() + 1;
  }

  /** The same cells, moved so that the bounding box starts at the origin. */
  public Shape atOrigin() {
    long[] moved = new long[cells.length];
    long corner = pack(left, top());
    for (int i = 0; i < moved.length; i++) {
      moved[i] = cells[i] - corner;
    }
    return new Shape(moved);
  }

  /** The cells whose numbers pass a test. */
  public Shape select(IntPredicate keep) {
    Builder kept = new Builder();
    for (int i = 0; i < cells.length; i++) {
      if (keep.test(i)) {
        kept.add(x(i), y(i));
      }
    }
    return kept.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return population() + " cells in " + width() + " by " + height();
  }

  private static long pack(int x, int y) {
    return ((long) y << 32) + x;
  }
}
