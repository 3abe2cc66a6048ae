package aoc.year2019;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The fewest steps known for each situation of day 18. It is a hash table in two flat arrays, since
 * a map of boxed numbers would take most of that day's time. No situation may be 0, which marks a
 * free slot.
 */
final class LeastSteps {
  interface Visitor {
    void visit(long situation, int steps);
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
  void offer(long situation, int count) {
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
        visitor.visit(situations[slot], steps[slot]);
      }
    }
  }

  OptionalInt least() {
    return IntStream.range(0, steps.length)
        .filter(slot -> situations[slot] != 0)
        .map(slot -> steps[slot])
        .min();
  }
}
