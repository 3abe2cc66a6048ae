package aoc.internal.day17.alldims;

import aoc.day17.api.Rule;
import aoc.internal.day17.cost.Pace;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Spreads large stacks on every core.
 *
 * <p>Over nine in ten of the nodes that a spread makes are dead when it ends, and few are of use to
 * the next stack. So each worker has a scratch store, copies only the results out, and empties the
 * store while it is still small enough for the processor's cache.
 */
final class ParallelSpread {
  private static final int SCRATCH_NODES = 60_000;
  private static final int MEMO_BITS = 16;

  /** Also the lock for itself and for {@link #pace}. */
  private final Diagrams shared;

  private final Rule rule;
  private final Pace pace;
  private final int[] stacks;
  private final int[] spreads;
  private final AtomicInteger nextStack = new AtomicInteger();

  private ParallelSpread(Diagrams shared, Rule rule, Pace pace, int[] stacks) {
    this.shared = shared;
    this.rule = rule;
    this.pace = pace;
    this.stacks = stacks;
    this.spreads = new int[stacks.length];
  }

  /** Begins a cycle of the pace, and returns the spread of each cell of a plane. */
  static int[] of(int[] cells, Diagrams store, Rule rule, Pace pace) {
    int[] distinct = Arrays.stream(cells).distinct().sorted().toArray();
    pace.beginCycle(distinct.length);
    ParallelSpread task = new ParallelSpread(store, rule, pace, distinct);
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(worker -> task.work());
    return Arrays.stream(cells)
        .map(cell -> task.spreads[Arrays.binarySearch(distinct, cell)])
        .toArray();
  }

  private void work() {
    try {
      Diagrams scratch = new Diagrams(shared.cap());
      Algebra algebra = new Algebra(scratch, rule, MEMO_BITS);
      Copier in = new Copier(shared, scratch);
      Copier out = new Copier(scratch, shared);
      for (int i; (i = nextStack.getAndIncrement()) < stacks.length; ) {
        if (scratch.size() > SCRATCH_NODES) {
          algebra.clear();
          in.forget();
          out.forget();
        }
        int stack;
        synchronized (shared) {
          stack = in.copy(stacks[i]);
        }
        int spread = algebra.spread(stack);
        synchronized (shared) {
          spreads[i] = out.copy(spread);
          pace.step();
        }
      }
    } finally {
      nextStack.set(stacks.length); // If this worker failed, the others need not go on.
    }
  }
}
