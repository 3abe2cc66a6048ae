package aoc.year2018;

import aoc.toolkit.Interval;
import aoc.toolkit.Point3;

/**
 * A set of whole points that is bounded in the four diagonal directions, as a nanobot's range is.
 *
 * <p>A point's four diagonals are x + y - z, x - y + z, -x + y + z and x + y + z. The largest of
 * them, without its sign, is the point's Manhattan distance from the origin. Four numbers are the
 * diagonals of a whole point exactly if they are all even or all odd, and the first three add up to
 * the fourth.
 *
 * @param low the least value of each diagonal
 * @param high the greatest
 */
record Octahedron(long[] low, long[] high) {
  static final int DIAGONALS = 4;

  /** Beyond every point in any nanobot's range. */
  static final long FAR = 1L << 34;

  static Octahedron around(Point3 centre, long radius) {
    long sum = centre.x() + centre.y() + centre.z();
    long[] low = {sum - 2 * centre.z(), sum - 2 * centre.y(), sum - 2 * centre.x(), sum};
    long[] high = low.clone();
    for (int i = 0; i < DIAGONALS; i++) {
      low[i] -= radius;
      high[i] += radius;
    }
    return new Octahedron(low, high);
  }

  /** The part in which a diagonal is less than a value. */
  Octahedron below(int diagonal, long value) {
    long[] cut = high.clone();
    cut[diagonal] = value - 1;
    return new Octahedron(low, cut);
  }

  /** The part in which a diagonal is at least a value. */
  Octahedron from(int diagonal, long value) {
    long[] cut = low.clone();
    cut[diagonal] = value;
    return new Octahedron(cut, high);
  }

  /** The distance from the origin to the nearest point, of which there must be one. */
  long distance() {
    return new Interval(0, FAR)
        .firstWhere(radius -> meets(around(Point3.ORIGIN, radius)))
        .orElse(FAR);
  }

  /** Whether a whole point lies in both. */
  boolean meets(Octahedron other) {
    return meets(other, 0) || meets(other, 1);
  }

  /**
   * Narrows each diagonal to the common values that are even, or odd. The sums of the first three
   * then fill a range too, which must reach the values of the fourth.
   */
  private boolean meets(Octahedron other, int parity) {
    long leastSum = 0;
    long greatestSum = 0;
    for (int i = 0; ; i++) {
      long least = Math.max(low[i], other.low[i]);
      long greatest = Math.min(high[i], other.high[i]);
      least += (least ^ parity) & 1;
      greatest -= (greatest ^ parity) & 1;
      if (least > greatest) {
        return false;
      }
      if (i == DIAGONALS - 1) {
        return leastSum <= greatest && least <= greatestSum;
      }
      leastSum += least;
      greatestSum += greatest;
    }
  }
}
