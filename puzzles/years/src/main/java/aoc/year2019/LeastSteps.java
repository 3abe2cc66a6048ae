package aoc.year2019;

import aoc.year2019.Day18.Situation;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The fewest steps known for each situation of day 18. It is a hash table in two flat arrays, with
 * each situation packed into a long; with a {@code HashMap} of the records, the day took about
 * twice as long. A packed situation always has a place, so 0 can mark a free slot.
 */
final class LeastSteps {
  interface Visitor {
    void visit(Situation situation, int steps);
  }

  /** An odd number near 2^64 divided by the golden ratio; a product with it mixes bits well. */
  private static final long MIXER = 0x9e3779b97f4a7c15L;

  private long[] situations;
  private int[] steps;
  private int size;

  LeastSteps(int expected) {
    situations = new long[8 * Integer.highestOneBit(expected + 1)];
    steps = new int[situations.length];
  }

  int size() {
    return size;
  }

  /** Keeps the number unless a smaller one is known for the situation. */
  void offer(Situation offered, int count) {
    long situation = pack(offered);
    int mask = situations.length - 1;
    int slot = (int) ((situation * MIXER) >>> Long.numberOfLeadingZeros(mask));
    while (situations[slot] != 0 && situations[slot] != situation) {
      slot = (slot + 1) & mask;
    }
    if (situations[slot] == situation) {
      steps[slot] = Math.min(steps[slot], count);
      return;
    }
    situations[slot] = situation;
    steps[slot] = count;
    if (2 * ++size > situations.length) {
      LeastSteps larger = new LeastSteps(size);
      forEach(larger::offer);
      situations = larger.situations;
      steps = larger.steps;
    }
  }

  void forEach(Visitor visitor) {
    for (int slot = 0; slot < situations.length; slot++) {
      if (situations[slot] != 0) {
        visitor.visit(unpack(situations[slot]), steps[slot]);
      }
    }
  }

  OptionalInt least() {
    return IntStream.range(0, steps.length)
        .filter(slot -> situations[slot] != 0)
        .map(slot -> steps[slot])
        .min();
  }

  private static long pack(Situation situation) {
    return ((long) situation.places() << Integer.SIZE) | situation.keys();
  }

  private static Situation unpack(long packed) {
    return new Situation((int) packed, (int) (packed >>> Integer.SIZE));
  }
}
