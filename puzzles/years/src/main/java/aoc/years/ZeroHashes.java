package aoc.years;

import aoc.toolkit.DeclinedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds the numbers that, written after a key, give an MD5 hash that starts with zeros. */
public final class ZeroHashes {
  /** A thousand million numbers: a real input needs a thirtieth of that. */
  private static final int MOST_NUMBERS = 1_000_000_000;

  /** The batches of lanes that a thread takes at a time, so that threads seldom meet. */
  private static final int BATCHES_PER_TASK = 16;

  /** A number, and the first eight hexadecimal digits of its hash. */
  public record Hit(int number, int head) {}

  private ZeroHashes() {}

  /**
   * The hits from the number 0 on, in order, up to the first that is accepted as the last.
   *
   * @param zeros the zero digits that a hash must start with, from 1 to 8
   * @throws DeclinedException if there is no such hit among the numbers that are tried
   */
  public static List<Hit> upTo(String key, int zeros, int threads, Predicate<Hit> isLast) {
    List<Hit> hits = new ArrayList<>();
    Supplier<IntFunction<List<Hit>>> workers =
        () -> {
          Md5Lanes lanes = new Md5Lanes(key);
          return task -> hitsOf(task, lanes, zeros);
        };
    Predicate<List<Hit>> completes =
        found -> {
          for (Hit hit : found) {
            hits.add(hit);
            if (isLast.test(hit)) {
              return true;
            }
          }
          return false;
        };
    if (!OrderedSearch.run(
        threads, MOST_NUMBERS / Md5Lanes.LANES / BATCHES_PER_TASK, workers, completes)) {
      throw new DeclinedException("it tries only the numbers below " + MOST_NUMBERS);
    }
    return hits;
  }

  private static List<Hit> hitsOf(int task, Md5Lanes lanes, int zeros) {
    List<Hit> hits = new ArrayList<>();
    for (int batch = task * BATCHES_PER_TASK; batch < (task + 1) * BATCHES_PER_TASK; batch++) {
      lanes.hashBatch(batch);
      for (int lane = -1; (lane = lanes.nextWithZeros(zeros, lane + 1)) < Md5Lanes.LANES; ) {
        hits.add(new Hit(batch * Md5Lanes.LANES + lane, lanes.quarter(lane, 0)));
      }
    }
    return hits;
  }
}
