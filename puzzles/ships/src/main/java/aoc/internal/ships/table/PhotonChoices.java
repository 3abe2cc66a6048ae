package aoc.internal.ships.table;

import java.util.Arrays;

/**
 * Next rows at the speed of light, where a row takes part in making its own next generation, so
 * that the table has nothing to look up. Instead the first of every p rows is free, each of the
 * others follows from the one before, and the last must lead back to the first.
 */
final class PhotonChoices implements Choices {
  private final Strip strip;
  private final int period;

  /** Each list is a range of {@link Strip#order}. */
  private int[] cursor = new int[0];

  private int[] end = new int[0];

  PhotonChoices(Strip strip, int period) {
    this.strip = strip;
    this.period = period;
  }

  @Override
  public void open(char[] rows, int index) {
    if (index >= cursor.length) {
      cursor = Arrays.copyOf(cursor, 2 * index);
      end = Arrays.copyOf(end, 2 * index);
    }
    boolean free = index % period == 0;
    cursor[index] = free ? 0 : strip.rank[successor(rows, index - 1)];
    end[index] = free ? strip.size : cursor[index] + 1;
  }

  @Override
  public boolean hasNext(int index) {
    return cursor[index] < end[index];
  }

  @Override
  public int next(int index) {
    return hasNext(index) ? strip.order[cursor[index]++] : NONE;
  }

  @Override
  public boolean place(char[] rows, int index) {
    int next = successor(rows, index);
    return (index + 1) % period == 0 ? next == rows[index + 1 - period] : next < strip.size;
  }

  @Override
  public long bytes() {
    return 2L * Integer.BYTES * cursor.length;
  }

  private int successor(char[] rows, int index) {
    return strip.evolve(rows[index - 2 * period], rows[index - period], rows[index]);
  }
}
