package aoc.internal.day17.alldims;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The rows that one core takes, one after another. Nobody knows beforehand which rows are slow, so
 * two cores start at opposite ends of a stretch and go on until they meet.
 *
 * @param step 1 to go down, and -1 to go up
 * @param rowsLeft the rows of the stretch that neither core has taken
 */
record Walk(int first, int step, AtomicInteger rowsLeft) {
  /** A walk also reads the row at either end, so a shorter one would gain little. */
  private static final int FEWEST_ROWS = 3;

  /** Shares out the rows from top to just before bottom. */
  static List<Walk> over(int top, int bottom, int cores) {
    int rows = bottom - top;
    int count = Math.min(cores, (rows + FEWEST_ROWS - 1) / FEWEST_ROWS);
    List<Walk> walks = new ArrayList<>();
    for (int i = 0; i < count; i += 2) {
      int from = top + (int) ((long) rows * i / count);
      int to = top + (int) ((long) rows * Math.min(i + 2, count) / count);
      AtomicInteger rowsLeft = new AtomicInteger(to - from);
      walks.add(new Walk(from, 1, rowsLeft));
      if (i + 1 < count) {
        walks.add(new Walk(to - 1, -1, rowsLeft));
      }
    }
    return walks;
  }

  /** Takes the next row, if there is one. */
  boolean takeRow() {
    return rowsLeft.getAndDecrement() > 0;
  }
}
