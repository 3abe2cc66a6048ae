package aoc.internal.ships.sat;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The last rows of a partial ship, which are all that its future depends on. Immutable. */
final class State {
  private final long[] rows;

  private State(long[] rows) {
    this.rows = rows;
  }

  /** The window of rows that ends before {@code end}. */
  static State of(long[] rows, int end, int window) {
    return new State(Arrays.copyOfRange(rows, end - window, end));
  }

  long row(int index) {
    return rows[index];
  }

  long newest() {
    return rows[rows.length - 1];
  }

  /** The columns that have a live cell. */
  long columns() {
    long columns = 0;
    for (long row : rows) {
      columns |= row;
    }
    return columns;
  }

  /** The columns from 0 to the last live one. */
  int breadth() {
    return Long.SIZE - Long.numberOfLeadingZeros(columns());
  }

  int population() {
    return Arrays.stream(rows).mapToInt(Long::bitCount).sum();
  }

  /** Without its first few columns. */
  State dropping(int columns) {
    return new State(Arrays.stream(rows).map(row -> row >>> columns).toArray());
  }

  State reflected() {
    int unused = Long.SIZE - breadth();
    return new State(Arrays.stream(rows).map(row -> Long.reverse(row) >>> unused).toArray());
  }

  /** The same one of this and its reflection, whichever is asked. */
  State lesserReflection() {
    State reflected = reflected();
    return Arrays.compare(rows, reflected.rows) <= 0 ? this : reflected;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State that && Arrays.equals(rows, that.rows);
  }

  /** The same in every run, since shards are dealt by it. */
  @Override
  public int hashCode() {
    long hash = 0;
    for (long row : rows) {
      hash = (Long.rotateLeft(hash, 29) + row) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> 32);
  }
}
