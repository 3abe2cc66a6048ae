package aoc.internal.day17.slices;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The slice cosets that are active at one position (x, y). Immutable. */
final class Stack {
  static final Stack EMPTY = new Stack();

  /** The stack of an active cube of the seed: only the slice where every coordinate is 0. */
  static final Stack ORIGIN = new Stack(0);

  private final int[] slices;
  private final int hash;

  /** Keeps and sorts the array. */
  Stack(int... slices) {
    Arrays.sort(slices);
    this.slices = slices;
    this.hash = Arrays.hashCode(slices);
  }

  int size() {
    return slices.length;
  }

  int slice(int position) {
    return slices[position];
  }

  boolean contains(int slice) {
    return Arrays.binarySearch(slices, slice) >= 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stack that && Arrays.equals(slices, that.slices);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
