package aoc.internal.day17.alldims;

import java.util.Arrays;

/**
 * Remembers the results of operations on up to three ints. A new entry overwrites whatever was in
 * its slot: reuse is mostly local, so a table that stays in the processor's cache beats a full one.
 */
final class Memo {
  static final int MISSING = -1;

  private static final int ENTRY = 4;

  private final int[] entries;
  private final int shift;

  /** A table of 2^bits entries. */
  Memo(int bits) {
    entries = new int[ENTRY << bits];
    shift = Long.SIZE - bits;
  }

  /** The result for a key whose first part is not 0, or {@link #MISSING}. */
  int get(int a, int b, int c) {
    int slot = slot(a, b, c);
    return ((entries[slot] ^ a) | (entries[slot + 1] ^ b) | (entries[slot + 2] ^ c)) == 0
        ? entries[slot + 3]
        : MISSING;
  }

  /** Stores a result and returns it. */
  int put(int a, int b, int c, int result) {
    int slot = slot(a, b, c);
    entries[slot] = a;
    entries[slot + 1] = b;
    entries[slot + 2] = c;
    entries[slot + 3] = result;
    return result;
  }

  void clear() {
    Arrays.fill(entries, 0);
  }

  private int slot(int a, int b, int c) {
    long mixed = a * 0x9e3779b97f4a7c15L + b * 0xc2b2ae3d27d4eb4fL + c * 0x165667b19e3779f9L;
    return (int) (mixed >>> shift) * ENTRY;
  }
}
