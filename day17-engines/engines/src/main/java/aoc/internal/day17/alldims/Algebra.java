package aoc.internal.day17.alldims;

import static aoc.internal.day17.alldims.Diagrams.ONE;
import static aoc.internal.day17.alldims.Diagrams.ZERO;
import static aoc.internal.day17.alldims.Memo.MISSING;

import aoc.day17.api.Rule;

/** Sums of the diagrams in one store, and the rule that turns a box sum into the next state. */
final class Algebra {
  /** The memo knows a result by three ints. For next() all three are nodes, and this is none. */
  private static final int ADD = -1;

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

  /** Call this when the store's nodes have been cleared or moved. */
  void forget() {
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
    if (known != MISSING) {
      return known;
    }
    int mark = store.mark();
    for (int n = 0, length = Math.max(store.length(low), store.length(high)); n < length; n++) {
      store.push(add(store.child(low, n), store.child(high, n)));
    }
    return memo.put(low, high, ADD, store.node(mark));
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
