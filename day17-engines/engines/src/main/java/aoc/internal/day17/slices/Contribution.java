package aoc.internal.day17.slices;

import java.util.BitSet;

/**
 * What a stack adds to the count of each slice, in its own stack and the eight around it. In high
 * dimensions nearly every count it touches is saturated, so those take one bit each.
 */
final class Contribution {
  final BitSet crowded;

  /** The slices that are not crowded, and their weights. */
  final int[] slices;

  final int[] weights;

  Contribution(BitSet crowded, int[] slices, int[] weights) {
    this.crowded = crowded;
    this.slices = slices;
    this.weights = weights;
  }

  /** Only the slices that are not crowded. */
  Contribution uncrowded() {
    return new Contribution(new BitSet(0), slices, weights);
  }
}
