package aoc.internal.ships.table;

import java.util.Arrays;

/**
 * Works out which supports can be produced, and the footings that each may then have, for one list
 * at a time; see {@link Lookahead} for the terms. This is where the table engine spends its time.
 */
final class Footings {
  /** A support that can be produced in this many ways is taken to allow any footing. */
  private static final int WAYS_ENOUGH = 128;

  private final RowTable.Reader table;
  private final int words;
  private final char[] supports;
  private final char[] gathered;

  /** The supports that are asked about, less those with ways enough. */
  private final long[] undecided;

  // Both by support.
  private final int[] ways;
  private final long[] sets;

  Footings(Strip strip, RowTable table) {
    this.table = table.new Reader();
    words = table.words;
    supports = new char[strip.size];
    gathered = new char[strip.size];
    undecided = new long[words];
    ways = new int[strip.size];
    sets = new long[strip.size * words];
  }

  /** Starts a new list. */
  void clear() {
    Arrays.fill(undecided, 0);
  }

  void askAbout(int support) {
    undecided[support >> 6] |= 1L << support;
    ways[support] = 0;
  }

  /**
   * Finds the ways in which one of the parent's supports produces those asked about.
   *
   * @param allowed holds, from {@code allowedAt} on, the footings of the parent's support
   */
  void produce(int above, int parentSupport, long[] allowed, int allowedAt) {
    long[] producible = table.images(above, parentSupport);
    int at = table.imageAt(parentSupport);
    int count = 0;
    for (int word = 0; word < words; word++) {
      for (long rest = undecided[word] & producible[at + word]; rest != 0; rest &= rest - 1) {
        supports[count++] = (char) (word << 6 | Long.numberOfTrailingZeros(rest));
      }
    }
    if (count > 0) {
      char[] block = table.block(above, parentSupport);
      for (int i = 0; i < count; i++) {
        allow(supports[i], parentSupport, gather(block, supports[i], allowed, allowedAt));
      }
    }
  }

  /** Copies out a support's footings; false if it has none, or cannot be produced. */
  boolean copy(int support, long[] target, int at) {
    if (ways[support] == 0) {
      return false;
    }
    long saturated = ways[support] >= WAYS_ENOUGH ? -1 : 0;
    long any = 0;
    for (int word = 0; word < words; word++) {
      target[at + word] = sets[support * words + word] | saturated;
      any |= target[at + word];
    }
    return any != 0;
  }

  /** The allowed rows below that give a result. It has no branch that is hard to predict. */
  private int gather(char[] block, int result, long[] allowed, int allowedAt) {
    int count = 0;
    for (int i = block[result], end = block[result + 1]; i < end; i++) {
      char row = block[i];
      gathered[count] = row;
      count += (int) (allowed[allowedAt + (row >> 6)] >>> row) & 1;
    }
    return count;
  }

  /** Lets the support stand on whatever the gathered rows can turn into. */
  private void allow(int support, int above, int count) {
    int at = support * words;
    if (count > 0 && ways[support] == 0) {
      Arrays.fill(sets, at, at + words, 0);
    }
    ways[support] += count;
    if (ways[support] >= WAYS_ENOUGH) {
      undecided[support >> 6] &= ~(1L << support);
    } else if (count > 0) {
      table.addImages(above, gathered, count, sets, at);
    }
  }
}
