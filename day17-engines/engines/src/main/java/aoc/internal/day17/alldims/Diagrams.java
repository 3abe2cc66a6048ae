package aoc.internal.day17.alldims;

import java.util.Arrays;

/**
 * A store of decision diagrams, each a function from bin counts (n0, n1, ...) to a saturating
 * count.
 *
 * <p>A node lists a child for n = 0, 1, 2, ... of its bin, and the last child stands for all larger
 * n. Nodes carry no level. Terminal c means "c if every remaining bin is empty, else 0", so as a
 * node its children are (c, 0). Equal trailing children are trimmed and equal nodes are shared, so
 * two diagrams are the same function exactly when they are the same int.
 *
 * <p>That int is the node's place in one array, which holds its length and then its children. To
 * build a node, {@link #push} the children and call {@link #node}; building may nest.
 */
final class Diagrams {
  /** The function that is 0 everywhere. */
  static final int ZERO = 0;

  /** The words that a terminal takes, so terminal c is node {@code c * ONE}. */
  static final int ONE = 3;

  private static final int MAX_WORDS = Integer.MAX_VALUE - 64;

  /** The terminal of the largest count, and the last of the terminals. */
  private final int saturated;

  private int[] words;
  private int used;

  /** Open addressing. An entry is a node's hash and then the node, so that a miss reads no node. */
  private long[] table = new long[1 << 14];

  private int size;
  private int[] pending = new int[256];
  private int pendingCount;

  /** A store for counts that saturate at {@code cap}. */
  Diagrams(int cap) {
    saturated = cap * ONE;
    used = saturated + ONE;
    words = new int[used + (1 << 15)];
    words[ZERO] = 1;
    for (int terminal = ONE; terminal <= saturated; terminal += ONE) {
      words[terminal] = 2;
      words[terminal + 1] = terminal;
    }
  }

  int cap() {
    return saturated / ONE;
  }

  /** The number of nodes, terminals aside. */
  int size() {
    return size;
  }

  /** A number above every node. */
  int bound() {
    return used;
  }

  boolean isTerminal(int node) {
    return node <= saturated;
  }

  int addTerminals(int a, int b) {
    return Math.min(a + b, saturated);
  }

  int length(int node) {
    return words[node];
  }

  /** The child for a bin count of n, which may be any size. */
  int child(int node, int n) {
    return words[node + Math.min(n + 1, words[node])];
  }

  /** Begins a node, and returns the mark to pass to {@link #node}. */
  int mark() {
    return pendingCount;
  }

  void push(int child) {
    if (pendingCount == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingCount);
    }
    pending[pendingCount++] = child;
  }

  /** The one node whose children are those pushed since the mark. */
  int node(int mark) {
    int[] children = pending;
    int end = pendingCount;
    pendingCount = mark;
    while (end - mark > 1 && children[end - 1] == children[end - 2]) {
      end--;
    }
    int length = end - mark;
    if (length <= 2 && children[end - 1] == ZERO && isTerminal(children[mark])) {
      return children[mark];
    }
    long mixed = length;
    for (int i = mark; i < end; i++) {
      mixed = (mixed + children[i]) * 0x9e3779b97f4a7c15L;
    }
    int hash = (int) (mixed >>> 32);
    int slot = hash & (table.length - 1);
    for (long entry; (entry = table[slot]) != 0; slot = (slot + 1) & (table.length - 1)) {
      if ((int) (entry >>> 32) == hash && matches((int) entry, mark, length)) {
        return (int) entry;
      }
    }
    return insert(mark, length, hash, slot);
  }

  /** Forgets every node but the terminals, and keeps the memory. */
  void clear() {
    used = saturated + ONE;
    size = 0;
    Arrays.fill(table, 0);
  }

  /** Forgets every node that these diagrams do not use. Their new numbers replace the old. */
  void keepOnly(int[]... roots) {
    Survivors survivors = new Survivors(this, roots);
    int end = used;
    clear();
    // A survivor is built again no further on than it was, so it overwrites none that is to come.
    for (int node = used, length; node < end; node += 1 + length) {
      length = words[node];
      if (survivors.contains(node)) {
        int mark = mark();
        for (int n = 0; n < length; n++) {
          push(survivors.newPlace(words[node + 1 + n]));
        }
        node(mark);
      }
    }
    for (int[] some : roots) {
      Arrays.setAll(some, i -> survivors.newPlace(some[i]));
    }
  }

  private boolean matches(int node, int mark, int length) {
    int difference = words[node] ^ length;
    for (int i = 0; i < length && difference == 0; i++) {
      difference = words[node + 1 + i] ^ pending[mark + i];
    }
    return difference == 0;
  }

  private int insert(int mark, int length, int hash, int slot) {
    if (length >= words.length - used) {
      growWords(length + 1);
    }
    int node = used;
    words[node] = length;
    for (int i = 0; i < length; i++) {
      words[node + 1 + i] = pending[mark + i];
    }
    used += length + 1;
    table[slot] = (long) hash << 32 | node;
    if (++size > table.length / 2) {
      growTable();
    }
    return node;
  }

  private void growWords(int needed) {
    if (needed > MAX_WORDS - used) {
      throw new OutOfMemoryError("the decision diagrams outgrew the largest array");
    }
    words = Arrays.copyOf(words, (int) Math.min(MAX_WORDS, words.length * 3L / 2 + needed));
  }

  private void growTable() {
    long[] larger = new long[Math.multiplyExact(2, table.length)];
    for (long entry : table) {
      if (entry != 0) {
        int slot = (int) (entry >>> 32) & (larger.length - 1);
        while (larger[slot] != 0) {
          slot = (slot + 1) & (larger.length - 1);
        }
        larger[slot] = entry;
      }
    }
    table = larger;
  }
}
