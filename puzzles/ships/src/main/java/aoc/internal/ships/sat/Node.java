package aoc.internal.ships.sat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state, and the way to it. Workers read the final fields; the rest belong to the tree's owner.
 */
final class Node {
  final int id;
  final @Nullable Node parent;
  final State state;

  /** The column of the whole picture that the state's column 0 stands for. */
  final int shift;

  /** The rows since the empty state. */
  final int depth;

  /** Low for narrow states, and among them for sparse ones: those are the likeliest to end. */
  final int cost;

  /** The next rows that the tree has dealt with, in the state's own columns. */
  final List<Row> followers = new ArrayList<>(1);

  /** The greatest width at which all its next rows have been listed. */
  int widthTried;

  /** Its tasks at the present width that have not finished. */
  int openTasks;

  Node(int id, @Nullable Node parent, State state, int shift) {
    this.id = id;
    this.parent = parent;
    this.state = state;
    this.shift = shift;
    depth = parent == null ? 0 : parent.depth + 1;
    cost = state.breadth() << 16 | state.population();
  }

  /** Every row from the first live one to the newest. */
  List<Row> path() {
    List<Row> rows = new ArrayList<>();
    for (Node node = this; node.parent != null; node = node.parent) {
      rows.add(new Row(node.state.newest(), node.shift));
    }
    Collections.reverse(rows);
    return rows;
  }
}
