package aoc.internal.day17.alldims;

import aoc.internal.day17.alldims.Series.Measure;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts where a diagram is not zero, for every dimension at once.
 *
 * <p>A node's last child holds for every n, as if the bin were free. Each earlier child then
 * corrects that for its own n, by the difference between the two.
 */
final class Census {
  /** A series takes far more room than its node, so only those of recent nodes are kept. */
  private static final int MOST_KNOWN = 30_000;

  private final Diagrams store;
  private final Measure measure;
  private final Map<Integer, Series> known = new HashMap<>();

  Census(Diagrams store, Measure measure) {
    this.store = store;
    this.measure = measure;
  }

  /**
   * The total over some stacks. Roots are many and have few different children, so those are
   * tallied first: entry 0 of a tally is for a free bin, and entry n + 1 for a bin of exactly n.
   */
  Series total(int... stacks) {
    int longest = 0;
    for (int stack : stacks) {
      longest = Math.max(longest, store.length(stack));
    }
    Map<Integer, int[]> tallies = new HashMap<>();
    for (int stack : stacks) {
      int length = store.length(stack);
      int last = store.child(stack, length - 1);
      tally(tallies, last, longest, 0, 1);
      for (int n = 0; n < length - 1; n++) {
        tally(tallies, store.child(stack, n), longest, n + 1, 1);
        tally(tallies, last, longest, n + 1, -1);
      }
    }
    Series total = new Series(measure);
    for (Map.Entry<Integer, int[]> entry : tallies.entrySet()) {
      Series child = of(entry.getKey());
      int[] tally = entry.getValue();
      // Bin 0 holds one value, where the others hold two.
      total.addFree(child, 1, BigInteger.valueOf(tally[0]));
      for (int n = 0; n < longest - 1; n++) {
        total.addFixed(child, n, BigInteger.valueOf(tally[n + 1]));
      }
    }
    return total;
  }

  private static void tally(
      Map<Integer, int[]> tallies, int child, int size, int entry, int times) {
    if (child != Diagrams.ZERO) {
      int[] tally = tallies.get(child);
      if (tally == null) {
        tally = new int[size];
        tallies.put(child, tally);
      }
      tally[entry] += times;
    }
  }

  /** The count for a node below the root. For cosets, the level makes no difference. */
  Series of(int node) {
    Series series = known.get(node);
    if (series == null) {
      series = new Series(measure);
      if (!store.isTerminal(node)) {
        addChildren(series, node);
      } else if (node != Diagrams.ZERO) {
        series.add(0, 0, BigInteger.ONE);
      }
      if (known.size() == MOST_KNOWN) {
        known.clear();
      }
      known.put(node, series);
    }
    return series;
  }

  private void addChildren(Series sum, int node) {
    boolean signs = measure == Measure.CUBES;
    int length = store.length(node);
    int last = store.child(node, length - 1);
    Series free = of(last);
    sum.addFree(free, signs ? 2 : 1, BigInteger.ONE);
    for (int n = 0; n < length - 1; n++) {
      int child = store.child(node, n);
      if (child != last) {
        BigInteger ways = BigInteger.ONE.shiftLeft(signs ? n : 0);
        sum.addFixed(of(child), n, ways);
        sum.addFixed(free, n, ways.negate());
      }
    }
  }
}
