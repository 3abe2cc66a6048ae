package aoc.internal.ships.table;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The branches left to search, worked through in rounds.
 *
 * <p>A plain depth-first search can follow an endless pattern and never come back for a short ship.
 * So a round goes no deeper than its horizon, and a branch that gets there waits for the next one.
 * Waiting branches are split a few rows below their base, as far as there is room, which makes the
 * search breadth first near the root without doing anything twice.
 */
final class Agenda {
  /** Resuming a branch replays its path; at one branch to this many nodes, that costs little. */
  private static final int NODES_PER_BRANCH = 2048;

  private static final int FEWEST_BRANCHES = 256;
  private static final int NODES_TO_SPLIT_A_BRANCH = 256;
  private static final int MOST_NODES_TO_SPLIT = 1 << 24;

  private final int period;
  private final long maxBytes;
  private final int fewestBranches;
  private final long maxNodes;
  private final Deque<Branch> thisRound = new ArrayDeque<>();
  private final List<Branch> nextRound = new ArrayList<>();
  private long bytes;
  private long nodes;
  private int horizon;
  private int splitDepth;
  private int busy;
  private int idle;
  private boolean halted;
  private volatile boolean wantsAttention;

  private Agenda(int period, long maxBytes, int fewestBranches, long maxNodes) {
    this.period = period;
    this.maxBytes = maxBytes;
    this.fewestBranches = fewestBranches;
    this.maxNodes = maxNodes;
  }

  /** An agenda for a whole search. */
  static Agenda within(long bytes, int period) {
    return new Agenda(period, bytes, FEWEST_BRANCHES, Long.MAX_VALUE);
  }

  /** An agenda that halts once it has about this many branches, each with some promise. */
  static Agenda forSplitting(int branches, int period) {
    return new Agenda(
        period,
        Long.MAX_VALUE,
        branches,
        Math.min(MOST_NODES_TO_SPLIT, (long) NODES_TO_SPLIT_A_BRANCH * branches));
  }

  /** Waits for a branch, to be followed by {@link #done}; null when halted or finished. */
  synchronized @Nullable Branch take() throws InterruptedException {
    while (!halted && thisRound.isEmpty() && busy > 0) {
      idle++;
      updateAttention();
      wait();
      idle--;
    }
    if (!halted && thisRound.isEmpty()) {
      startRound();
    }
    Branch branch = halted ? null : thisRound.poll();
    if (branch != null) {
      busy++;
      bytes -= branch.bytes();
    }
    updateAttention();
    return branch;
  }

  synchronized void done() {
    busy--;
    notifyAll();
  }

  /** Hands work back to this round. */
  synchronized void share(Branch branch) {
    thisRound.addFirst(branch);
    bytes += branch.bytes();
    updateAttention();
    notifyAll();
  }

  /** Leaves work to the next round. */
  synchronized void postpone(Branch branch) {
    nextRound.add(branch);
    bytes += branch.bytes();
  }

  /** The length at which a path is postponed. It holds still while any branch is taken. */
  synchronized int horizon() {
    return horizon;
  }

  /** How many rows below its base a postponed branch should be split off. */
  synchronized int splitDepth() {
    return nextRound.size() < 2 * capacity() && bytes < maxBytes / 2 ? splitDepth : 0;
  }

  /** Whether a searcher should look up: to halt, or to share with an idle one. */
  boolean wantsAttention() {
    return wantsAttention;
  }

  synchronized boolean halted() {
    return halted;
  }

  /** Has every walker hand back its branch and return. */
  synchronized void halt() {
    halted = true;
    updateAttention();
    notifyAll();
  }

  /** Lets walkers take branches again. */
  synchronized void resume() {
    halted = false;
    updateAttention();
  }

  synchronized void count(long moreNodes) {
    nodes += moreNodes;
    if (nodes >= maxNodes) {
      halt();
    }
  }

  synchronized long nodes() {
    return nodes;
  }

  synchronized int size() {
    return thisRound.size() + nextRound.size() + busy;
  }

  synchronized boolean overflowing() {
    return bytes > maxBytes;
  }

  /** All that is left, when no branch is taken. */
  synchronized List<Branch> branches() {
    List<Branch> all = new ArrayList<>(thisRound);
    all.addAll(nextRound);
    return all;
  }

  synchronized byte[] save() throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(saved);
    out.writeInt(horizon);
    out.writeInt(thisRound.size());
    for (Branch branch : branches()) {
      branch.write(out);
    }
    return saved.toByteArray();
  }

  synchronized void restore(byte[] saved) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(saved));
    horizon = in.readInt();
    int due = in.readInt();
    while (in.available() > 0) {
      postpone(Branch.read(in));
    }
    thisRound.addAll(nextRound.subList(0, due));
    nextRound.subList(0, due).clear();
  }

  private void startRound() {
    for (Branch branch : nextRound) {
      horizon = Math.max(horizon, branch.path.length);
    }
    horizon += Math.max(period, horizon / 16);
    // Each row of depth at most doubles the branches that survive, or nearly so.
    splitDepth = Long.SIZE - Long.numberOfLeadingZeros(capacity() / (nextRound.size() + 1));
    thisRound.addAll(nextRound);
    nextRound.clear();
  }

  private long capacity() {
    return fewestBranches + nodes / NODES_PER_BRANCH;
  }

  private void updateAttention() {
    wantsAttention = halted || (idle > 0 && thisRound.isEmpty());
  }
}
