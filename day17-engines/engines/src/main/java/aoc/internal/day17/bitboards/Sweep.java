package aoc.internal.day17.bitboards;

import aoc.internal.day17.cost.SharedPace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/**
 * One cycle, summed one axis at a time.
 *
 * <p>The box sum of a slice adds 3^k slices, but it separates into k sums of three. Fix the first
 * coordinate z, and add the three tables that lie at z - 1, z and z + 1. That gives a table with
 * one coordinate fewer, whose order still does not matter. So it is again a table of cosets, and
 * the same step applies. For the slice (0, 1), where f is the old state and -1 mirrors 1:
 *
 * <pre>
 * z = 0:  g(w) = f(1, w) + f(0, w) + f(1, w)     for every w
 * w = 1:  sum  = g(0) + g(1) + g(2)
 * </pre>
 *
 * <p>The slices (0, 0), (0, 2) and so on share g. What is left after the last coordinate is one
 * board of counts, which is summed over x and y and meets the rule.
 *
 * <p><b>Dead zones.</b> Call a count <i>light</i> if it is from 1 to {@link Circuit#largestSum},
 * which is 4 for B3/S23. Every box sum of a slice (z, ...) is a sum of counts from the table g for
 * its z. If none of those is light, each such sum is 0 or too large, and no slice (z, ...) has an
 * active cube after this cycle. So they are never visited. The same holds after every further
 * coordinate.
 */
final class Sweep {
  /** A table of this many words is worth sharing between cores. */
  private static final long LARGE = 100_000;

  /** Finding a board in a table takes about as long as adding this many words. */
  private static final long UPKEEP = 200;

  private final Words words;
  private final Circuit circuit;
  private final Spares spares;
  private final SharedPace pace;

  Sweep(Words words, Circuit circuit, Spares spares, SharedPace pace) {
    this.words = words;
    this.circuit = circuit;
    this.spares = spares;
    this.pace = pace;
  }

  /** The boards after the cycle. Those from before it become spares. */
  @Nullable Slices cycle(Slices active) {
    Slices next = finish(active, active, 0, spares.scratch());
    active.forEachBoard(spares::retire);
    return next;
  }

  /**
   * The next state of the slices that begin with some coordinates, of which the last is {@code
   * least}. The sums are over those axes, and {@code active} is the old state of those slices.
   */
  private @Nullable Slices finish(
      Slices sums, @Nullable Slices active, int least, Scratch scratch) {
    if (sums.isLeaf()) {
      return applyRule(sums.counts, active == null ? scratch.zeros : active.board(), scratch);
    }
    int first = Math.max(least, sums.first - 1);
    @Nullable Slices[] next = new Slices[Math.max(0, sums.end() + 1 - first)];
    if (isLarge(sums)) {
      List<ForkJoinTask<?>> tasks = new ArrayList<>();
      for (int i = 0; i < next.length; i++) {
        int place = i;
        Runnable task = () -> next[place] = sumAxis(sums, active, first + place, spares.scratch());
        tasks.add(ForkJoinTask.adapt(task));
      }
      ForkJoinTask.invokeAll(tasks);
    } else {
      for (int i = 0; i < next.length; i++) {
        next[i] = sumAxis(sums, active, first + i, scratch);
      }
    }
    return Slices.of(first, next);
  }

  /** Goes on with z as the next coordinate. No later one is smaller, so none reads below z - 1. */
  private @Nullable Slices sumAxis(Slices sums, @Nullable Slices active, int z, Scratch scratch) {
    int mark = scratch.mark();
    Slices summed =
        Slices.sum(
            Slices.without(sums, Math.abs(z - 1), z - 1),
            Slices.without(sums, z, z - 1),
            Slices.without(sums, z + 1, z - 1),
            new Adder(words, circuit.digits, scratch));
    Slices light = summed != null && summed.hasAnyUpTo(circuit.largestSum, words) ? summed : null;
    Slices old = Slices.child(active, z);
    Slices next = light == null ? null : finish(light, old, z, scratch);
    scratch.release(mark);
    // Progress is counted by the tasks that are not split any further.
    if (isLarge(sums) && !isLarge(light)) {
      pace.advance(old == null ? 0 : old.size);
    }
    return next;
  }

  private @Nullable Slices applyRule(int[][] sums, int[] active, Scratch scratch) {
    int mark = scratch.mark();
    int[][] boxSums = new Adder(words, circuit.digits, scratch).addSquares(sums);
    int[] next = circuit.next(boxSums, active, words, scratch);
    scratch.release(mark);
    if (words.isEmpty(next)) {
      return null;
    }
    int[] board = spares.take();
    words.copy(next, board);
    return new Slices(new int[][] {board});
  }

  private boolean isLarge(@Nullable Slices table) {
    return table != null && !table.isLeaf() && table.size * (spares.words + UPKEEP) >= LARGE;
  }
}
