package aoc.internal.day17.bitboards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One thread's boards for sums. They are lent as from a stack, so the next one is usually still in
 * the processor's cache, and a sum leaves no garbage.
 */
final class Scratch {
  // These two are never written.
  final int[] zeros;
  final int[] ones;

  private final List<int[]> boards = new ArrayList<>();
  private int lent;

  Scratch(int words) {
    zeros = new int[words];
    ones = new int[words];
    Arrays.fill(ones, -1);
  }

  /**
   * A board that may hold anything in the rows that this cycle reaches. The others are empty, as
   * the shifts need, since no earlier cycle of this frame reached them.
   */
  int[] take() {
    if (lent == boards.size()) {
      boards.add(new int[zeros.length]);
    }
    return boards.get(lent++);
  }

  /** The place to pass to {@link #release}. */
  int mark() {
    return lent;
  }

  /** Takes back every board lent since the mark. */
  void release(int mark) {
    lent = mark;
  }
}
