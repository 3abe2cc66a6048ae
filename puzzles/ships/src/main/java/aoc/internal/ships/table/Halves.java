package aoc.internal.ships.table;

import java.nio.CharBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The rule on half rows, from which {@link RowTable} puts whole rows together. Thread-safe.
 *
 * <p>The low {@link #split} cells of a result depend only on the low split + 1 cells of the three
 * rows, and its other cells only on the cells from split - 1 up. So there are few different halves,
 * and each is worked out once. The two that make a row share two cells, its <i>overlap</i>.
 */
final class Halves {
  static final int OVERLAPS = 4;

  final int split;

  /** The longs in a set of low results. */
  final int words;

  private final Strip strip;
  private final int lowBits;
  private final int highBits;
  private final @Nullable Half[] lows;
  private final @Nullable Half[] highs;
  private final Map<CharBuffer, Half> distinctLows = new ConcurrentHashMap<>();
  private final Map<CharBuffer, Half> distinctHighs = new ConcurrentHashMap<>();

  /** What half of a row turns into, under one half row. Equal halves are the same object. */
  static final class Half {
    /**
     * By the half row below: its part of the result, or the strip's size if there is a birth
     * outside.
     */
    final char[] results;

    /** Of a low half only: for each overlap in turn, the set of its results. */
    final long[] images;

    private Half(char[] results, long[] images) {
      this.results = results;
      this.images = images;
    }
  }

  Halves(Strip strip) {
    this.strip = strip;
    split = split(strip.width);
    words = RowTable.words(split);
    lowBits = split + 1;
    highBits = strip.width - split + 1;
    lows = new Half[1 << (2 * lowBits)];
    highs = new Half[1 << (2 * highBits)];
  }

  /** The most memory that the halves of a width can take. */
  static long bytes(int width) {
    int bits = split(width) + 1;
    return 2 * (1L << (2 * bits)) * (((long) Character.BYTES << bits) + 256);
  }

  Half low(int above, int middle) {
    int mask = (1 << lowBits) - 1;
    int pair = (above & mask) << lowBits | (middle & mask);
    Half half = lows[pair];
    if (half == null) {
      char[] results = evolve(above, middle, lowBits, 0, (1 << split) - 1 | 2 * strip.size);
      half =
          distinctLows.computeIfAbsent(
              CharBuffer.wrap(results), key -> new Half(results, images(results)));
      lows[pair] = half; // Its fields are final, so any thread that sees it sees them whole.
    }
    return half;
  }

  Half high(int above, int middle) {
    int pair = above >> (split - 1) << highBits | middle >> (split - 1);
    Half half = highs[pair];
    if (half == null) {
      char[] results = evolve(above, middle, highBits, split - 1, 2 * strip.size - (1 << split));
      half =
          distinctHighs.computeIfAbsent(
              CharBuffer.wrap(results), key -> new Half(results, new long[0]));
      highs[pair] = half;
    }
    return half;
  }

  private static int split(int width) {
    return (width + 1) / 2;
  }

  /**
   * The {@code kept} bits of the result, for each setting of some cells below, from {@code first}
   * on.
   */
  private char[] evolve(int above, int middle, int cells, int first, int kept) {
    char[] results = new char[1 << cells];
    for (int below = 0; below < results.length; below++) {
      int row = below << first & (strip.size - 1);
      results[below] =
          (char) Math.min(strip.evolveWithEdges(above, middle, row) & kept, strip.size);
    }
    return results;
  }

  private long[] images(char[] results) {
    long[] images = new long[OVERLAPS * words];
    for (int below = 0; below < results.length; below++) {
      if (results[below] < strip.size) {
        images[(below >> (split - 1)) * words + (results[below] >> 6)] |= 1L << results[below];
      }
    }
    return images;
  }
}
