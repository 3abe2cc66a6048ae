package aoc.internal.day17.alldims;

import aoc.day17.api.Rule;
import aoc.internal.day17.cost.SharedPace;

/**
 * One core's share of a cycle: some adjacent rows of the plane. It works through them in a store of
 * its own, and needs only the sums of the last rows to go on, so its memory stays small.
 */
final class Band {
  /** Past this many nodes, the garbage of finished rows is dropped. */
  private final int crowded;

  private final Diagrams nextStacks;
  private final Diagrams store;
  private final Algebra algebra;
  private final Spreader spreader;
  private final Copier in;
  private final Copier out;

  /** The two stores of stacks may be the same, if no other band uses them. */
  Band(Diagrams stacks, Diagrams nextStacks, Rule rule, int memoBits, int crowded) {
    this.crowded = crowded;
    this.nextStacks = nextStacks;
    store = new Diagrams(stacks.cap());
    algebra = new Algebra(store, rule, memoBits);
    spreader = new Spreader(stacks, store, rule, memoBits);
    in = new Copier(stacks, store);
    out = new Copier(store, nextStacks);
  }

  /** Writes some rows of the next plane, but for the column at either end. */
  void advance(Walk walk, Plane plane, Plane next, SharedPace pace) {
    int[] behind = sumRow(plane, walk.first() - walk.step(), pace);
    int[] here = sumRow(plane, walk.first(), pace);
    int[] pairs = new int[plane.width];
    for (int done = 0; walk.takeRow(); done++) {
      // Two adjacent rows count in both of their box sums, so they are added once for the two.
      boolean firstOfTwo = done % 2 == 0;
      if (store.size() > crowded) {
        keepOnly(here, firstOfTwo ? behind : pairs);
      }
      int y = walk.first() + done * walk.step();
      int[] ahead = sumRow(plane, y + walk.step(), pace);
      for (int x = 1, i = y * plane.width + 1; x < plane.width - 1; x++, i++) {
        if (firstOfTwo) {
          pairs[x] = algebra.add(here[x], ahead[x]);
        }
        int third = firstOfTwo ? behind[x] : ahead[x];
        int stack = algebra.next(pairs[x], third, in.copy(plane.cells[i]));
        synchronized (nextStacks) {
          next.cells[i] = out.copy(stack);
        }
      }
      pace.advance(plane.width - 2);
      behind = here;
      here = ahead;
    }
  }

  /** For each x, the sum of the spreads at x - 1, x and x + 1. Adjacent sums share two terms. */
  private int[] sumRow(Plane plane, int y, SharedPace pace) {
    int[] spreads = new int[plane.width];
    for (int x = 0; x < plane.width; x++) {
      spreads[x] = spreader.spread(plane.cells[y * plane.width + x], pace);
    }
    int[] sums = new int[plane.width];
    for (int x = 1; x < plane.width - 1; x += 2) {
      int pair = algebra.add(spreads[x], spreads[x + 1]);
      sums[x] = algebra.add(pair, spreads[x - 1]);
      if (x + 2 < plane.width) {
        sums[x + 1] = algebra.add(pair, spreads[x + 2]);
      }
    }
    return sums;
  }

  private void keepOnly(int[]... rows) {
    store.keepOnly(rows);
    algebra.forget();
    in.forget();
    out.forget();
    spreader.out.forget();
  }
}
