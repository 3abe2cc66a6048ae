package aoc.internal.ships.sat;

import aoc.ships.api.Search;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every state met so far, once each. Unless the strip is fixed, a state drops its empty columns on
 * the low side, so a ship may drift, and it counts as equal to its reflection.
 *
 * <p>A second way to a state can be dropped because a node's tasks depend only on its state and
 * phase, and because every known node is tried at the full width: a closed one is not known.
 *
 * <p>Shards part at one depth, by a hash of the state. Down to there, states at different depths
 * are kept apart, so each shard meets all of its own whatever order the solvers answer in.
 */
final class Tree {
  private static final int BYTES_PER_NODE_BESIDE_ROWS = 300;
  private static final int CLOSED = Integer.MAX_VALUE;

  private final Lattice lattice;
  private final Search search;
  private final int shardDepth;
  private final List<Node> nodes = new ArrayList<>();
  private final Set<Key> known = new HashSet<>();

  /** The layer is the depth above the shards' parting, and below it says only the phase. */
  private record Key(State state, int layer) {}

  /** A tree of the empty state alone, whose shards part a window below {@code commonRows}. */
  Tree(Lattice lattice, Search search, int commonRows) {
    this.lattice = lattice;
    this.search = search;
    shardDepth = search.shards() == 1 ? 0 : commonRows + lattice.window;
    nodes.add(
        new Node(0, null, State.of(new long[lattice.window], lattice.window, lattice.window), 0));
  }

  List<Node> nodes() {
    return nodes;
  }

  long bytes() {
    return nodes.size() * (2L * Long.BYTES * lattice.window + BYTES_PER_NODE_BESIDE_ROWS);
  }

  /**
   * Adds the state that follows a node.
   *
   * @param placed the new state, not empty, in columns where the parent's state starts at {@code
   *     parentColumn}
   * @return null if the state is known, or is another shard's
   */
  @Nullable Node extend(Node parent, State placed, int parentColumn) {
    parent.followers.add(Row.trimmed(placed.newest(), -parentColumn));
    int dropped = search.fixedStrip() ? 0 : Long.numberOfTrailingZeros(placed.columns());
    State state = placed.dropping(dropped);
    Key key = key(state, parent.depth + 1);
    if ((parent.depth + 1 == shardDepth
            && Math.floorMod(key.state.hashCode(), search.shards()) != search.shard())
        || !known.add(key)) {
      return null;
    }
    Node node = new Node(nodes.size(), parent, state, parent.shift - parentColumn + dropped);
    nodes.add(node);
    return node;
  }

  /** Makes a node only the way to others: it gets no tasks, and stands for no later equal. */
  void close(Node node) {
    node.widthTried = CLOSED;
    known.remove(key(node.state, node.depth));
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(nodes.size());
    for (Node node : nodes) {
      if (node.parent != null) {
        out.writeInt(node.parent.id);
        out.writeInt(node.shift - node.parent.shift);
        out.writeLong(node.state.newest());
      }
      out.writeInt(node.widthTried);
    }
  }

  /** Fills a new tree from what {@link #write} wrote. */
  void read(DataInput in) throws IOException {
    int size = in.readInt();
    nodes.get(0).widthTried = in.readInt();
    long[] rows = new long[lattice.window];
    while (nodes.size() < size) {
      Node parent = nodes.get(in.readInt());
      int drift = in.readInt();
      for (int i = 1; i < rows.length; i++) {
        rows[i - 1] = drift < 0 ? parent.state.row(i) << -drift : parent.state.row(i) >>> drift;
      }
      rows[rows.length - 1] = in.readLong();
      Node node = extend(parent, State.of(rows, rows.length, rows.length), -drift);
      if (node == null) {
        throw new IOException("the saved tree is not part of this search");
      }
      node.widthTried = in.readInt();
      if (node.widthTried == CLOSED) {
        close(node);
      }
    }
  }

  private Key key(State state, int depth) {
    return new Key(
        lattice.mirrored && !search.fixedStrip() ? state.lesserReflection() : state,
        depth <= shardDepth ? depth : -lattice.phase(depth));
  }
}
