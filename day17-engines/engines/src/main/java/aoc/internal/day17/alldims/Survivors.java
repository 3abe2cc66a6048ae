package aoc.internal.day17.alldims;

/**
 * The nodes of a store that some diagrams use, and where each will be once the gaps between them
 * are closed. That place is the number of surviving words before it, so one bit for each word of
 * the store is enough to know it.
 */
final class Survivors {
  private final Diagrams store;
  private final long[] bits;

  /** For each entry of {@link #bits}, how many bits are set in those before it. */
  private final int[] before;

  Survivors(Diagrams store, int[][] roots) {
    this.store = store;
    bits = new long[store.bound() / Long.SIZE + 1];
    before = new int[bits.length];
    keepWords(0, (store.cap() + 1) * Diagrams.ONE);
    for (int[] some : roots) {
      for (int root : some) {
        keep(root);
      }
    }
    for (int i = 1; i < bits.length; i++) {
      before[i] = before[i - 1] + Long.bitCount(bits[i - 1]);
    }
  }

  boolean contains(int node) {
    return (bits[node / Long.SIZE] >>> node & 1) != 0;
  }

  int newPlace(int node) {
    return before[node / Long.SIZE] + Long.bitCount(bits[node / Long.SIZE] & ~(-1L << node));
  }

  private void keep(int node) {
    if (!contains(node)) {
      keepWords(node, 1 + store.length(node));
      for (int n = 0; n < store.length(node); n++) {
        keep(store.child(node, n));
      }
    }
  }

  private void keepWords(int first, int count) {
    for (int word = first; word < first + count; word++) {
      bits[word / Long.SIZE] |= 1L << word;
    }
  }
}
