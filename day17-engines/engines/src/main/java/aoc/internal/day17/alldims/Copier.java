package aoc.internal.day17.alldims;

import java.util.Arrays;

/** Copies diagrams from one store to another, each node once. What is not copied is garbage. */
final class Copier {
  private final Diagrams from;
  private final Diagrams to;

  /** The copy of each node, or 0 if it has none yet. */
  private int[] copies = {};

  Copier(Diagrams from, Diagrams to) {
    this.from = from;
    this.to = to;
  }

  int copy(int root) {
    if (root >= copies.length) {
      // Children are older than their parent, so this covers them too.
      copies = Arrays.copyOf(copies, (int) Math.min(from.bound(), 2L * root + 1));
    }
    return copyNode(root);
  }

  /** Call this when either store has been cleared. */
  void forget() {
    Arrays.fill(copies, 0);
  }

  private int copyNode(int node) {
    if (from.isTerminal(node)) {
      return node;
    }
    if (copies[node] == 0) {
      int mark = to.mark();
      for (int n = 0; n < from.length(node); n++) {
        to.push(copyNode(from.child(node, n)));
      }
      copies[node] = to.node(mark);
    }
    return copies[node];
  }
}
