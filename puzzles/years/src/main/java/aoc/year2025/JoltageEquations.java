package aoc.year2025;

import aoc.toolkit.Numbers;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the fewest presses that give a machine its joltages.
 *
 * <p>Each counter is an equation: the presses of its buttons add up to its joltage. Gaussian
 * elimination, in whole numbers, rewrites these so that each fixes one button, its pivot, in terms
 * of the few buttons that are left free. With the buttons a = (0,1), b = (1,2), c = (0) and d =
 * (0,1,2), and the joltages 4, 4 and 3:
 *
 * <pre>
 * a     + c + d = 4        a = 1
 * a + b     + d = 4        b = 3 - d      d is free, from 0 to 3,
 *     b     + d = 3        c = 3 - d      and the total is 7 - d
 * </pre>
 *
 * <p>All presses of the free buttons are tried, but for the last: that one's range follows from the
 * pivots' presses not being negative, and the total is linear in it, so the first whole solution
 * from the better end is the best.
 */
final class JoltageEquations {
  private static final long NONE = Long.MAX_VALUE;

  private final Machine machine;
  private final Budget budget;

  /** One for each counter: a factor for each button, and then the right-hand side. */
  private final long[][] rows;

  private final int rightSide;
  private final int[] pivots;
  private int rank;

  /** The buttons that are no row's pivot. */
  private final List<Integer> free = new ArrayList<>();

  JoltageEquations(Machine machine, Budget budget) {
    this.machine = machine;
    this.budget = budget;
    rightSide = machine.buttons().length;
    rows = new long[machine.joltages().length][rightSide + 1];
    pivots = new int[rows.length];
    for (int counter = 0; counter < rows.length; counter++) {
      for (int button = 0; button < rightSide; button++) {
        rows[counter][button] = machine.effect(button, counter);
      }
      rows[counter][rightSide] = machine.joltages()[counter];
    }
  }

  long fewestPresses() {
    // The buttons that come last tend to stay free, so those should have the least to try.
    IntStream.range(0, rightSide)
        .boxed()
        .sorted(Comparator.comparingInt(button -> -mostPresses(button)))
        .forEachOrdered(this::eliminate);
    Collections.reverse(free);
    long[] rest = Arrays.stream(rows).mapToLong(row -> row[rightSide]).toArray();
    long fewest =
        Arrays.stream(rest, rank, rest.length).anyMatch(side -> side != 0) ? NONE : search(0, rest);
    if (fewest == NONE) {
      throw machine.impossible();
    }
    return fewest;
  }

  /** Makes a button the pivot of a row and removes it from the others, or else leaves it free. */
  private void eliminate(int button) {
    int found = rank;
    while (found < rows.length && rows[found][button] == 0) {
      found++;
    }
    if (found == rows.length) {
      free.add(button);
      return;
    }
    Collections.swap(Arrays.asList(rows), found, rank);
    long[] pivotRow = rows[rank];
    long sign = Long.signum(pivotRow[button]);
    Arrays.setAll(pivotRow, i -> sign * pivotRow[i]);
    for (int row = 0; row < rows.length; row++) {
      if (row != rank && rows[row][button] != 0) {
        cancel(rows[row], pivotRow, button);
      }
    }
    pivots[rank++] = button;
  }

  /** Takes a button out of a row, and divides by the common factor to keep the numbers small. */
  private static void cancel(long[] row, long[] pivotRow, int button) {
    long factor = row[button];
    long common = 0;
    for (int i = 0; i < row.length; i++) {
      row[i] =
          Math.subtractExact(
              Math.multiplyExact(row[i], pivotRow[button]),
              Math.multiplyExact(pivotRow[i], factor));
      common = common == 1 ? 1 : Numbers.gcd(common, row[i]);
    }
    for (int i = 0; common > 1 && i < row.length; i++) {
      row[i] /= common;
    }
  }

  /** The fewest further presses, given right-hand sides that allow for the free buttons so far. */
  private long search(int fixed, long[] rest) {
    if (free.isEmpty()) {
      return pivotPresses(rest, 0, 0);
    }
    int button = free.get(fixed);
    if (fixed == free.size() - 1) {
      return searchLast(button, rest);
    }
    long fewest = NONE;
    long[] next = rest.clone();
    for (int presses = 0, most = mostPresses(button); presses <= most; presses++) {
      budget.spend(1);
      long others = search(fixed + 1, next);
      fewest = others == NONE ? fewest : Math.min(fewest, presses + others);
      for (int row = 0; row < rank; row++) {
        next[row] -= rows[row][button];
      }
    }
    return fewest;
  }

  /**
   * Narrows the last free button to the presses that leave no pivot negative, and tries both ends.
   */
  private long searchLast(int button, long[] rest) {
    long low = 0;
    long high = Integer.MAX_VALUE;
    for (int row = 0; row < rank && low <= high; row++) {
      long factor = rows[row][button];
      if (factor > 0) {
        high = Math.min(high, Math.floorDiv(rest[row], factor));
      } else if (factor < 0) {
        low = Math.max(low, -Math.floorDiv(rest[row], -factor));
      } else if (rest[row] < 0 || rest[row] % rows[row][pivots[row]] != 0) {
        return NONE;
      }
    }
    return Math.min(
        firstWhole(button, rest, low, 1, high - low),
        firstWhole(button, rest, high, -1, high - low));
  }

  /** The total of the first solution in whole presses, going some steps from one end of a range. */
  private long firstWhole(int button, long[] rest, long end, int step, long steps) {
    for (long i = 0; i <= steps; i++) {
      budget.spend(1);
      long presses = end + i * step;
      long others = pivotPresses(rest, button, presses);
      if (others != NONE) {
        return presses + others;
      }
    }
    return NONE;
  }

  /** The total of the pivots, given the last free button; none if one is negative or not whole. */
  private long pivotPresses(long[] rest, int button, long presses) {
    long total = 0;
    for (int row = 0; row < rank; row++) {
      long side = rest[row] - presses * rows[row][button];
      long factor = rows[row][pivots[row]];
      if (side < 0 || side % factor != 0) {
        return NONE;
      }
      total += side / factor;
    }
    return total;
  }

  /** More presses than this would overshoot one of a button's counters. */
  private int mostPresses(int button) {
    int most = Integer.MAX_VALUE;
    for (int counters = machine.buttons()[button]; counters != 0; counters &= counters - 1) {
      most = Math.min(most, machine.joltages()[Integer.numberOfTrailingZeros(counters)]);
    }
    return most;
  }
}
