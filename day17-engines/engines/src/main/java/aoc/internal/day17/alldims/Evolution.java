package aoc.internal.day17.alldims;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.day17.cost.Pace;
import java.util.Arrays;

/**
 * Runs a seed in every dimension at once, a cycle at a time. Not thread-safe.
 *
 * <p>Each position (x, y) holds a stack: the slice cosets that are active there, as a function of
 * their bin counts. The number of extra dimensions is just the sum of those counts, so it never
 * appears. A cycle spreads each stack over the extra coordinates, adds the results over the 3x3
 * square one axis at a time, and applies the rule.
 *
 * <pre>{@code
 * Evolution evolution = new Evolution(job, progress);
 * evolution.cycle();
 * StackPlane plane = evolution.snapshot().inDimensions(20);
 * }</pre>
 */
public final class Evolution {
  /** From this many nodes on, it pays to collect garbage and to use every core. */
  private static final int LARGE = 30_000;

  private static final int SMALL_MEMO_BITS = 14;
  private static final int LARGE_MEMO_BITS = 17;

  private final Rule rule;
  private final Pace pace;
  private Diagrams store;
  private Algebra algebra;
  private Plane plane;

  /** Starts from the job's seed. Its dimension is ignored, and its cycles only scale progress. */
  public Evolution(Job job, Progress progress) {
    rule = job.rule();
    pace = new Pace(progress, job.cycles());
    store = new Diagrams(rule.largestCount() + 2);
    algebra = new Algebra(store, rule, SMALL_MEMO_BITS);
    // Any number of zeros, and nothing else.
    int mark = store.mark();
    store.push(Diagrams.ONE);
    int origin = store.node(mark);
    Seed seed = job.seed();
    int[] cells = new int[seed.width() * seed.height()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = seed.isActive(i % seed.width(), i / seed.width()) ? origin : Diagrams.ZERO;
    }
    plane = new Plane(0, 0, seed.width(), seed.height(), cells);
  }

  /** Runs all of a job's cycles, and returns the counts for every dimension. */
  public static Formula formula(Job job, Progress progress) {
    Evolution evolution = new Evolution(job, progress);
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      evolution.cycle();
    }
    return Formula.of(evolution.store, evolution.plane.cells);
  }

  /** The present state, which later cycles leave alone. */
  public Generation snapshot() {
    Diagrams copy = new Diagrams(store.cap());
    return new Generation(copy, rule, copyTo(copy).framed(0));
  }

  /** Runs one cycle. */
  public void cycle() {
    // One ring for the cycle to grow into, and one that spares the sums a test for the edge.
    plane = plane.framed(2);
    int[] spreads;
    if (store.size() < LARGE) {
      spreads = spreadInPlace();
    } else {
      Diagrams fresh = new Diagrams(store.cap());
      plane = copyTo(fresh);
      store = fresh;
      algebra = new Algebra(store, rule, LARGE_MEMO_BITS);
      spreads = ParallelSpread.of(plane.cells, store, rule, pace);
    }
    plane = plane.with(applyRule(sumRows(spreads)));
  }

  private Plane copyTo(Diagrams other) {
    return plane.with(Arrays.stream(plane.cells).map(new Copier(store, other)::copy).toArray());
  }

  private int[] spreadInPlace() {
    int[] spreads = new int[plane.cells.length];
    pace.beginCycle(plane.height);
    for (int y = 0; y < plane.height; y++) {
      for (int i = y * plane.width; i < (y + 1) * plane.width; i++) {
        spreads[i] = algebra.spread(plane.cells[i]);
      }
      pace.step();
    }
    return spreads;
  }

  /** Two adjacent sums of three share two terms, so they take three additions and not four. */
  private int[] sumRows(int[] spreads) {
    int[] sums = new int[spreads.length];
    for (int row = plane.width; row < spreads.length - plane.width; row += plane.width) {
      for (int i = row + 1; i < row + plane.width - 1; i += 2) {
        int pair = algebra.add(spreads[i], spreads[i + 1]);
        sums[i] = algebra.add(pair, spreads[i - 1]);
        sums[i + 1] = algebra.add(pair, spreads[i + 2]);
      }
      pace.report();
    }
    return sums;
  }

  /** Sums the columns in the same way, and applies the rule along with the last addition. */
  private int[] applyRule(int[] rowSums) {
    int width = plane.width;
    int[] next = new int[rowSums.length];
    for (int y = 1; y < plane.height - 1; y += 2) {
      for (int i = y * width; i < (y + 1) * width; i++) {
        int pair = algebra.add(rowSums[i], rowSums[i + width]);
        next[i] = algebra.next(pair, rowSums[i - width], plane.cells[i]);
        if (y + 2 < plane.height) {
          next[i + width] = algebra.next(pair, rowSums[i + 2 * width], plane.cells[i + width]);
        }
      }
      pace.report();
    }
    return next;
  }
}
