package aoc.internal.day17.alldims;

import static aoc.internal.day17.alldims.Diagrams.ZERO;

import aoc.day17.api.Rule;
import aoc.internal.day17.cost.SharedPace;
import java.util.Arrays;

/**
 * Finds the <i>spread</i> of a stack: for each slice, how many active cubes of the stack it sees,
 * over all moves of its extra coordinates.
 *
 * <p>A coordinate in bin j moves down to bin j - 1, stays, or moves up. (From bin 0 there is no way
 * down, and two ways up: to 1 and to -1.) For example, take one extra coordinate z, and a stack
 * that is active at z = 1 and z = -1. As a function f of the bin counts [n0, n1, n2, n3], it is 1
 * at [0, 1, 0, 0], and 0 elsewhere:
 *
 * <pre>
 * slice   moves to   spread
 * z = 0   0, 1, -1   f[1,0,0,0] + 2 f[0,1,0,0]             = 2
 * z = 1   0, 1, 2    f[1,0,0,0] + f[0,1,0,0] + f[0,0,1,0]  = 1
 * z = 2   1, 2, 3    f[0,1,0,0] + f[0,0,1,0] + f[0,0,0,1]  = 1
 * </pre>
 *
 * <p>The work goes from the last bin back to the first, so that each node of the stack is visited
 * once. A node for bin j gets a <i>table</i>. Its entry in row a and column m is for the case that
 * a coordinates have come up into bin j, and m of the slice's bin j stay or move up. The entry is a
 * diagram over the slice's later bins, whose moves are all summed. A table is itself a diagram:
 * child a is a row, and that row's child m is an entry.
 *
 * <p>In the example, the node for bin 1 asks for exactly one coordinate there, and none further on.
 * Its table has three entries that are not 0, one for each place that this coordinate can come
 * from:
 *
 * <pre>
 * row 1, column 0   it came up from bin 0   1 if the slice's later bins are empty
 * row 0, column 1   it stayed               the same
 * row 0, column 0   it comes down           1 if they hold just one coordinate, in bin 2
 * </pre>
 *
 * <p>Most of the nodes made on the way are garbage at the end, and few serve the next stack. So
 * they go to a scratch store, which is emptied while it still fits the processor's cache.
 */
final class Spreader {
  private static final int SCRATCH_NODES = 100_000;

  private final Diagrams stacks;
  private final Diagrams scratch;
  private final Algebra algebra;
  private final Dealer dealer;

  /** From the scratch to the store that the spreads are wanted in. */
  final Copier out;

  // These two are by node of the stacks, and hold a node of the scratch, or ZERO if none is known.
  private int[] tables = {};
  private int[] spreads = {};

  Spreader(Diagrams stacks, Diagrams target, Rule rule, int memoBits) {
    this.stacks = stacks;
    scratch = new Diagrams(stacks.cap());
    algebra = new Algebra(scratch, rule, memoBits);
    dealer = new Dealer(scratch, algebra);
    out = new Copier(scratch, target);
  }

  /** The spread, in the target store. */
  int spread(int stack, SharedPace pace) {
    if (stack >= spreads.length) {
      tables = Arrays.copyOf(tables, stacks.bound());
      spreads = Arrays.copyOf(spreads, stacks.bound());
    }
    if (stack != ZERO && spreads[stack] == ZERO) {
      if (scratch.size() > SCRATCH_NODES) {
        emptyScratch();
        pace.advance(0); // A row may take seconds, and a time limit should not wait for it.
      }
      // Nothing comes up into bin 0, so only row 0 counts.
      spreads[stack] = scratch.child(dealer.deal(laterBins(stack), /* waysRight= */ 2), 0);
    }
    return out.copy(spreads[stack]);
  }

  private int table(int node) {
    if (stacks.isTerminal(node)) {
      return node; // All bins from here on are empty, so no coordinate is there to move.
    }
    if (tables[node] == ZERO) {
      // Each coordinate stays, which is one row further, or moves up, which is one column further.
      tables[node] = dealer.deal(laterBins(node), /* waysRight= */ 1);
    }
    return tables[node];
  }

  /**
   * For a node of bin j, the sums over the moves of all later bins. Row a and column b are for the
   * case that the earlier moves have put a coordinates into bin j, and b into bin j + 1.
   */
  private int laterBins(int node) {
    int[] tablesByCount = new int[stacks.length(node)];
    for (int a = 0; a < tablesByCount.length; a++) {
      tablesByCount[a] = table(stacks.child(node, a));
    }
    int[] columns = new int[longest(tablesByCount)];
    for (int b = 0; b < columns.length; b++) {
      // Each coordinate of bin j + 1 moves down, which adds to a, or else counts in its own table.
      columns[b] = dealer.deal(childOfEach(tablesByCount, b), /* waysRight= */ 1);
    }
    int mark = scratch.mark();
    for (int a = 0, rows = longest(columns); a < rows; a++) {
      scratch.push(childOfEach(columns, a));
    }
    return scratch.node(mark);
  }

  private int childOfEach(int[] nodes, int n) {
    int mark = scratch.mark();
    for (int node : nodes) {
      scratch.push(scratch.child(node, n));
    }
    return scratch.node(mark);
  }

  private int longest(int[] nodes) {
    int longest = 0;
    for (int node : nodes) {
      longest = Math.max(longest, scratch.length(node));
    }
    return longest;
  }

  private void emptyScratch() {
    scratch.clear();
    algebra.forget();
    dealer.forget();
    out.forget();
    Arrays.fill(tables, ZERO);
    Arrays.fill(spreads, ZERO);
  }
}
