package aoc.internal.ships.sat;

import aoc.ships.api.Search;
import aoc.ships.api.Symmetry;
import java.util.ArrayList;
import java.util.List;

/**
 * The job of listing a node's next rows within one strip.
 *
 * @param column where in the whole strip the node's state starts
 */
record Task(Node node, Symmetry symmetry, int width, int column) {
  /**
   * The strips to try at a width: every sideways placement that holds the state and, if the state
   * is its own reflection, a mirrored strip about twice as wide. Nothing records how a state was
   * reached, so a ship may lose a symmetry and gain another.
   */
  static List<Task> of(Node node, int width, Lattice lattice, Search search) {
    if (search.fixedStrip() || (node.depth == 0 && search.symmetry() != Symmetry.ASYMMETRIC)) {
      return List.of(new Task(node, search.symmetry(), width, 0));
    }
    List<Task> tasks = new ArrayList<>();
    int breadth = node.state.breadth();
    boolean symmetric = lattice.mirrored && node.state.equals(node.state.reflected());
    for (Symmetry mirror : List.of(Symmetry.EVEN, Symmetry.ODD, Symmetry.GUTTER)) {
      int margins = mirror.fullWidth(width) - breadth;
      boolean inGutter =
          mirror == Symmetry.GUTTER && (node.state.columns() >>> (breadth / 2) & 1) != 0;
      if (symmetric && (node.depth == 0 || (margins >= 0 && margins % 2 == 0 && !inGutter))) {
        tasks.add(new Task(node, mirror, width, margins / 2));
      }
    }
    int slack = node.depth == 0 ? 0 : width - breadth;
    for (int column = 0; column <= slack && (!symmetric || 2 * column <= slack); column++) {
      tasks.add(new Task(node, Symmetry.ASYMMETRIC, width, column));
    }
    return tasks;
  }

  /** Tasks of one size class tend to suit the same solver. */
  int sizeClass() {
    return width / 3 * 2 + (symmetry == Symmetry.ASYMMETRIC ? 0 : 1);
  }

  /** The whole partial ship, given the rows of a canvas that starts with the node's state. */
  List<Row> partial(long[] rows, int window) {
    List<Row> partial = node.path();
    for (int i = window; i < rows.length; i++) {
      partial.add(new Row(rows[i], node.shift - column));
    }
    return partial;
  }
}
