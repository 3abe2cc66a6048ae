package aoc.internal.day17.alldims;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.day17.cost.Pace;
import aoc.internal.day17.cost.SharedPace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs a seed in every dimension at once, a cycle at a time. Not thread-safe.
 *
 * <p>Each position (x, y) holds a stack: the slice cosets that are active there, as a function of
 * their bin counts. The number of extra dimensions is just the sum of those counts, so it never
 * appears. A cycle spreads each stack over the extra coordinates ({@link Spreader}), adds the
 * results over the 3x3 square one axis at a time, and applies the rule ({@link Band}).
 *
 * <pre>{@code
 * Evolution evolution = new Evolution(job, progress);
 * evolution.cycle();
 * StackPlane plane = evolution.snapshot().inDimensions(20);
 * }</pre>
 */
public final class Evolution {
  /** From this many nodes on, it pays to use every core and larger memos. */
  private static final int LARGE = 5_000;

  /**
   * From this many on, the sums of a whole row take gigabytes, so the plane is done in strips. A
   * band whose own store is this large drops its garbage.
   */
  private static final int HUGE = 200_000;

  /** The columns of such a strip. It also spreads the column on either side. */
  private static final int NARROW = 6;

  private static final int SMALL_MEMO_BITS = 13;
  private static final int LARGE_MEMO_BITS = 16;

  private final int large;
  private final int huge;
  private final Rule rule;
  private final Pace pace;
  private Diagrams store;
  private Plane plane;
  private @Nullable Band lastingBand;

  /** Starts from the job's seed. Its dimension is ignored, and its cycles only scale progress. */
  public Evolution(Job job, Progress progress) {
    this(job, progress, LARGE, HUGE);
  }

  /** With other sizes from which on it uses every core, and strips. */
  Evolution(Job job, Progress progress, int large, int huge) {
    this.large = large;
    this.huge = huge;
    rule = job.rule();
    pace = new Pace(progress, job.cycles());
    store = new Diagrams(rule.largestCount() + 2);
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
    int[] cells = Arrays.stream(plane.cells).map(new Copier(store, copy)::copy).toArray();
    return new Generation(copy, rule, plane.with(cells).framed(0));
  }

  /** Runs one cycle. */
  public void cycle() {
    // One ring for the cycle to grow into, and one that spares the sums a test for the edge.
    Plane old = plane.framed(2);
    Plane next = old.with(new int[old.cells.length]);
    try (SharedPace steps = new SharedPace(pace, (old.width - 2L) * (old.height - 2))) {
      if (store.size() < large) {
        advanceInPlace(old, next, steps);
      } else {
        advanceOnEveryCore(old, next, steps);
      }
    }
    plane = next;
  }

  /** Keeps one band from cycle to cycle, since much of what it remembers comes up again. */
  private void advanceInPlace(Plane old, Plane next, SharedPace steps) {
    if (lastingBand == null) {
      lastingBand = new Band(store, store, rule, SMALL_MEMO_BITS, huge);
    }
    for (Walk walk : Walk.over(1, old.height - 1, /* cores= */ 1)) {
      lastingBand.advance(walk, old, next, steps);
    }
  }

  /** Writes to a new store, so that memory follows one cycle and not the history. */
  private void advanceOnEveryCore(Plane old, Plane next, SharedPace steps) {
    Diagrams fresh = new Diagrams(store.cap());
    int columns = store.size() < huge ? old.width : NARROW;
    for (int x = 1; x < old.width - 1; x += columns) {
      Plane strip = old.columns(x - 1, Math.min(old.width, x + columns + 1));
      Plane nextStrip = strip.with(new int[strip.cells.length]);
      Walk.over(1, old.height - 1, cores()).parallelStream()
          .forEach(
              walk ->
                  new Band(store, fresh, rule, LARGE_MEMO_BITS, huge)
                      .advance(walk, strip, nextStrip, steps));
      next.paste(nextStrip.columns(1, strip.width - 1));
    }
    store = fresh;
    lastingBand = null;
  }

  /** Each band needs memory of its own, so a small heap leaves some cores idle. */
  private int cores() {
    long bytesPerBand = store.size() < huge ? (32L << 20) + 4096L * store.size() : 3L << 30;
    Runtime runtime = Runtime.getRuntime();
    return (int)
        Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / bytesPerBand));
  }
}
