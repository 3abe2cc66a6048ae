package aoc.internal.day17.slices;

/**
 * Finds the neighbours of a slice coset, and their reverse weights, with no loop over 3^k moves.
 *
 * <p>A move is a flow between bins: across each boundary some coordinates go down and some go up.
 * Seen from one slice of the target, the flow happens in as many ways as each of its bins can be
 * split into those that came from above, stayed, and came from below: a multinomial per bin. A 0
 * that came from above has two signs.
 *
 * <p>Weights saturate, and nearly all do. A pair of coordinates that swap across a boundary leads
 * to no target that staying put does not, so once a weight is saturated, further swaps are skipped.
 */
final class Flows {
  /** Where weights go. One target may be given several, which add up. */
  interface Sink {
    /** Adds a weight below the cap. */
    void add(int slice, int weight);

    /** Saturates the slices from {@code first} to {@code last}, both included. */
    void crowd(int first, int last);
  }

  private final SliceIndex index;
  private final int cap;
  private final Sink sink;

  /** The source's bins, and how many of its coordinates lie below each. */
  private int[] bins = {};

  private int[] below = {};

  Flows(SliceIndex index, int cap, Sink sink) {
    this.index = index;
    this.cap = cap;
    this.sink = sink;
  }

  /** Reports how often the source's coset occurs in the box of each slice, its own included. */
  void from(int source) {
    if (index.extraDimensions() == 0) {
      sink.add(source, 1);
      return;
    }
    bins = index.bins(source);
    below = new int[bins.length + 1];
    for (int bin = 0; bin < bins.length; bin++) {
      below[bin + 1] = below[bin] + bins[bin];
    }
    cross(bins.length, 0, 0, 0, 1);
  }

  /**
   * Chooses the flows between a bin and the one below, which settles the target's bin.
   *
   * @param left the source's coordinates in this bin that did not go up
   * @param fallen the coordinates that came into this bin from above
   * @param slice the terms of the target's index for the higher bins
   */
  private void cross(int bin, int left, int fallen, int slice, int weight) {
    if (weight == cap) {
      crowd(bin, left, slice);
      return;
    }
    if (bin == 0) {
      int total = times(times(weight, choose(left + fallen, fallen)), 1 << Math.min(fallen, 15));
      if (total == cap) {
        sink.crowd(slice, slice);
      } else {
        sink.add(slice, total);
      }
      return;
    }
    int lower = bins[bin - 1];
    for (int net = -lower; net <= left; net++) {
      int settled = fallen + left - net;
      int target = slice + index.term(bin, below[bin] + net);
      int fallenWays = times(weight, choose(settled, fallen));
      for (int down = Math.max(net, 0), up = down - net;
          down <= left && up <= lower;
          down++, up++) {
        int ways = times(fallenWays, choose(settled - fallen, up));
        cross(bin - 1, lower - up, down, target, ways);
        if (ways == cap) {
          break;
        }
      }
    }
  }

  /** The same walk when only the targets matter. Those of the last boundary are one range. */
  private void crowd(int bin, int left, int slice) {
    if (bin == 0) {
      sink.crowd(slice, slice);
    } else if (bin == 1) {
      sink.crowd(slice + index.term(1, below[1] + left), slice + index.term(1, 0));
    } else {
      int lower = bins[bin - 1];
      for (int net = -lower; net <= left; net++) {
        crowd(bin - 1, lower + Math.min(net, 0), slice + index.term(bin, below[bin] + net));
      }
    }
  }

  private int times(int a, int b) {
    return Math.min(a * b, cap);
  }

  private int choose(int n, int r) {
    long ways = 1;
    for (int i = 0; i < Math.min(r, n - r) && ways < cap; i++) {
      ways = ways * (n - i) / (i + 1);
    }
    return (int) Math.min(ways, cap);
  }
}
