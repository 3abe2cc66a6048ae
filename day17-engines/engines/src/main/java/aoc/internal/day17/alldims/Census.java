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
  private final Diagrams store;
  private final Measure measure;
  private final Map<Integer, Series> known = new HashMap<>();

  Census(Diagrams store, Measure measure) {
    this.store = store;
    this.measure = measure;
  }

  /** The total over some stacks, given how often each occurs. */
  Series total(Map<Integer, Integer> stacks) {
    Series total = new Series(measure);
    // Bin 0 holds one value where the others hold two.
    stacks.forEach((stack, times) -> addNode(total, stack, 1, BigInteger.valueOf(times)));
    return total;
  }

  /** The count for a node below the root. For cosets, the level makes no difference. */
  Series of(int node) {
    Series series = known.get(node);
    if (series == null) {
      series = new Series(measure);
      if (!store.isTerminal(node)) {
        addNode(series, node, measure == Measure.CUBES ? 2 : 1, BigInteger.ONE);
      } else if (node != Diagrams.ZERO) {
        series.add(0, 0, BigInteger.ONE);
      }
      known.put(node, series);
    }
    return series;
  }

  private void addNode(Series sum, int node, int values, BigInteger times) {
    int length = store.length(node);
    int last = store.child(node, length - 1);
    Series free = of(last);
    sum.addFree(free, values, times);
    for (int n = 0; n < length - 1; n++) {
      int child = store.child(node, n);
      if (child != last) {
        BigInteger signed = times.shiftLeft(values == 2 ? n : 0);
        sum.addFixed(of(child), n, signed);
        sum.addFixed(free, n, signed.negate());
      }
    }
  }
}
