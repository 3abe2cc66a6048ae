package aoc.internal.day17.alldims;

import java.util.Arrays;

/** Copies diagrams from one store to another, each node once. What is not copied is garbage. */
final class Copier {
  private static final int PAGE = 1 << 10;

  private final Diagrams from;
  private final Diagrams to;

  /**
   * The copy of each node, or 0 if it has none yet. A page is made when it is first needed, since a
   * small diagram may lie in a huge store.
   */
  private int[][] copies = {};

  Copier(Diagrams from, Diagrams to) {
    this.from = from;
    this.to = to;
  }

  int copy(int root) {
    if (root / PAGE >= copies.length) {
      // Children are older than their parent, so this covers them too.
      copies = Arrays.copyOf(copies, 2 * (root / PAGE + 1));
    }
    return copyNode(root);
  }

  /** Call this when the nodes of either store have been cleared or moved. */
  void forget() {
    copies = new int[0][];
  }

  private int copyNode(int node) {
    if (from.isTerminal(node)) {
      return node;
    }
    int[] page = copies[node / PAGE];
    if (page == null) {
      page = new int[PAGE];
      copies[node / PAGE] = page;
    }
    if (page[node % PAGE] == 0) {
      int mark = to.mark();
      for (int n = 0; n < from.length(node); n++) {
        to.push(copyNode(from.child(node, n)));
      }
      page[node % PAGE] = to.node(mark);
    }
    return page[node % PAGE];
  }
}
