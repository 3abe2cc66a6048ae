package aoc.internal.day17.alldims;

import static aoc.internal.day17.alldims.Diagrams.ONE;
import static aoc.internal.day17.alldims.Diagrams.ZERO;
import static aoc.internal.day17.alldims.Memo.MISSING;

import aoc.day17.api.Rule;

/**
 * The operations that make up a cycle, on the diagrams of one store.
 *
 * <p>Write S(i) for the shift that gives a function's value with one more coordinate in bin i. A
 * coordinate in bin j of a cube has neighbours in bins j - 1, j and j + 1, so summing over its
 * three moves is the operator D = S(j - 1) + S(j) + S(j + 1), and n coordinates there apply D^n.
 * Counts saturate, so D^n soon stops changing: that is why a finite diagram covers every dimension.
 *
 * <p>For example, take three dimensions, so that z is the one extra coordinate, and a stack that is
 * active at z = 1 and z = -1 only. Bin j counts the coordinates of size j, so the stack is the
 * function f that is 1 at the bin counts (0, 1) and 0 elsewhere. {@link #spread} finds how many
 * active cubes each slice sees, by taking its coordinate out of its bin and trying each move:
 *
 * <pre>
 * slice   moves to   operator             sum
 * z = 0   0, 1, -1   S(0) + 2 S(1)        f(1) + 2 f(0, 1)                      = 2
 * z = 1   0, 1, 2    S(0) + S(1) + S(2)   f(1) + f(0, 1) + f(0, 0, 1)           = 1
 * z = 2   1, 2, 3    S(1) + S(2) + S(3)   f(0, 1) + f(0, 0, 1) + f(0, 0, 0, 1)  = 1
 * </pre>
 *
 * <p>Adding the spreads of the nine stacks around an (x, y) gives its <i>box sums</i>: for each
 * slice, the active cubes among a cube and its neighbours. {@link #next} applies the rule to them.
 */
final class Algebra {
  // The memo knows a result by three ints: two operands, and one of these to name the operation.
  // They are negative so as not to clash with next(), whose three operands are all nodes.
  private static final int ADD = -1;
  private static final int SPREAD = -2;
  private static final int SPREAD_ROOT = -3;
  private static final int MOVE_THREE = -4;
  private static final int MOVE_TWO = -5;
  private static final int MOVE_ROOT = -6;
  private static final int ADD_SHIFTED = -7;

  private final Diagrams store;
  private final Memo memo;

  /** At a box sum's terminal, the next state of an inactive cube; one further on, of an active. */
  private final int[] outcomes;

  /** An algebra that remembers 2^memoBits results. */
  Algebra(Diagrams store, Rule rule, int memoBits) {
    this.store = store;

    this.memo = new Memo(memoBits);
    outcomes = new int[(store.cap() + 1) * ONE];
    for (int sum = 1; sum < store.cap(); sum++) {
      outcomes[sum * ONE] = rule.next(/* active= */ false, sum) ? ONE : ZERO;
      outcomes[sum * ONE + 1] = rule.next(/* active= */ true, sum - 1) ? ONE : ZERO;
    }
  }

  /** Empties the store, and forgets what was known about it. */
  void clear() {
    store.clear();
    memo.clear();
  }

  /** The saturating sum. */
  int add(int a, int b) {
    int low = Math.min(a, b);
    int high = Math.max(a, b);
    if (low == ZERO) {
      return high;
    }
    if (store.isTerminal(high)) {
      return store.addTerminals(low, high);
    }
    int known = memo.get(low, high, ADD);
    return known != MISSING ? known : memo.put(low, high, ADD, addChildren(low, high, 0));
  }

  /** The sum of a and S(0) b, which is b without its first child. */
  private int addShifted(int a, int b) {
    if (store.isTerminal(b)) {
      return a;
    }
    if (store.length(b) == 1) {
      return add(a, b);
    }
    int known = memo.get(b, a, ADD_SHIFTED);
    return known != MISSING ? known : memo.put(b, a, ADD_SHIFTED, addChildren(a, b, 1));
  }

  private int addChildren(int a, int b, int shift) {
    int mark = store.mark();
    for (int n = 0, length = Math.max(store.length(a), store.length(b) - shift); n < length; n++) {
      store.push(add(store.child(a, n), store.child(b, n + shift)));
    }
    return store.node(mark);
  }

  /**
   * For each slice, the sum of a stack over the slice's box: all moves of the extra coordinates.
   */
  int spread(int stack) {
    if (stack == ZERO) {
      return ZERO;
    }
    int known = memo.get(stack, 0, SPREAD_ROOT);
    if (known != MISSING) {
      return known;
    }
    int mark = store.mark();
    for (int moved = stack, previous = MISSING; moved != previous; moved = move(moved, MOVE_ROOT)) {
      store.push(spreadBelow(moved));
      previous = moved;
    }
    return memo.put(stack, 0, SPREAD_ROOT, store.node(mark));
  }

  /**
   * Spreads to bins j and up, from a function of bins j - 1 and up. Once bin j is done, nothing
   * else can move to bin j - 1, so only child 0 goes on.
   */
  private int spreadBelow(int node) {
    if (store.isTerminal(node)) {
      return node;
    }
    int known = memo.get(node, 0, SPREAD);
    if (known != MISSING) {
      return known;
    }
    int mark = store.mark();
    for (int moved = node, previous = MISSING; moved != previous; moved = move(moved, MOVE_THREE)) {
      store.push(spreadBelow(store.child(moved, 0)));
      previous = moved;
    }
    return memo.put(node, 0, SPREAD, store.node(mark));
  }

  /**
   * A sum of shifts, in one pass: child n is child n + 1, plus the deeper shifts of child n. The
   * sum is S(0) + S(1) + S(2), or S(0) + S(1), or at the root S(0) + 2 S(1), as 0 is next to 1 and
   * -1.
   */
  private int move(int node, int kind) {
    if (store.isTerminal(node)) {
      return ZERO;
    }
    int known = memo.get(node, 0, kind);
    if (known != MISSING) {
      return known;
    }
    int mark = store.mark();
    for (int n = 0, length = store.length(node); n < length; n++) {
      int child = store.child(node, n);
      int sum = store.child(node, n + 1);
      sum = kind == MOVE_THREE ? add(sum, move(child, MOVE_TWO)) : addShifted(sum, child);
      store.push(kind == MOVE_ROOT ? addShifted(sum, child) : sum);
    }
    return memo.put(node, 0, kind, store.node(mark));
  }

  /** The stack after a cycle. Its box sums are a + b, which is never built. */
  int next(int a, int b, int stack) {
    int low = Math.min(a, b);
    int high = Math.max(a, b);
    if (high == ZERO) {
      return ZERO;
    }
    if (store.isTerminal(Math.max(high, stack))) {
      return outcomes[store.addTerminals(low, high) + (stack == ZERO ? 0 : 1)];
    }
    int known = memo.get(high, low, stack);
    if (known != MISSING) {
      return known;
    }
    int mark = store.mark();
    int length = Math.max(store.length(stack), Math.max(store.length(low), store.length(high)));
    for (int n = 0; n < length; n++) {
      store.push(next(store.child(low, n), store.child(high, n), store.child(stack, n)));
    }
    return memo.put(high, low, stack, store.node(mark));
  }
}
