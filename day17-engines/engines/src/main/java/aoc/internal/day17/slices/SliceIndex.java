package aoc.internal.day17.slices;

import aoc.day17.api.Result;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;

/**
 * Numbers the slice cosets without gaps, so that arrays can stand in for maps.
 *
 * <p>A coset is fixed by the ascending sequence u(1), u(2), ..., where u(j) is how many of its k
 * coordinates are below j. Such sequences have a combinatorial number system, used here counting
 * down: the index is the sum of C(k + j - 1, j) - C(u(j) + j - 1, j). So the origin is 0, the
 * cosets that t cycles can reach come first, and cosets that differ only in bins 0 and 1 are
 * adjacent.
 */
final class SliceIndex {
  private final int extraDimensions;

  /** The term of the index for each j from 1, and each u(j). */
  private final int[][] terms;

  SliceIndex(int extraDimensions, int cycles) {
    this.extraDimensions = extraDimensions;
    int largest = extraDimensions == 0 ? 0 : cycles;
    terms = new int[largest + 2][extraDimensions + 1];
    int[] binomials = new int[extraDimensions + 1];
    Arrays.fill(binomials, 1, binomials.length, 1);
    for (int j = 1; j <= largest; j++) {
      Arrays.parallelPrefix(binomials, Math::addExact);
      for (int below = 0; below <= extraDimensions; below++) {
        terms[j][below] = binomials[extraDimensions] - binomials[below];
      }
    }
  }

  int extraDimensions() {
    return extraDimensions;
  }

  /** The number of cosets, up to the last cycle's. */
  int size() {
    return 1 + Arrays.stream(terms).mapToInt(row -> row[0]).sum();
  }

  /** What it adds to the index that {@code below} of the coordinates are less than j. */
  int term(int j, int below) {
    return terms[j][below];
  }

  /** The bins of a coset, up to the last that is not empty. */
  int[] bins(int index) {
    int top = 0;
    for (int reachable = 1; reachable <= index; reachable += terms[top][0]) {
      top++;
    }
    int[] bins = new int[top + 1];
    int belowNext = extraDimensions;
    // With all u equal to 0 the index is largest: count down from there.
    int rest = -index;
    for (int j = 1; j <= top; j++) {
      rest += terms[j][0];
    }
    for (int j = top; j > 0; j--) {
      int below = belowNext;
      while (terms[j][0] - terms[j][below] > rest) {
        below--;
      }
      rest -= terms[j][0] - terms[j][below];
      bins[j] = belowNext - below;
      belowNext = below;
    }
    bins[0] = belowNext;
    return bins;
  }

  /** The result, given the number of positions (x, y) at which each coset is active. */
  Result result(Map<Integer, Long> occurrences) {
    BigInteger population = BigInteger.ZERO;
    long cosets = 0;
    for (Map.Entry<Integer, Long> slice : occurrences.entrySet()) {
      BigInteger size = Bins.cosetSize(bins(slice.getKey()));
      population = population.add(size.multiply(BigInteger.valueOf(slice.getValue())));
      cosets += slice.getValue();
    }
    return Result.of(population, BigInteger.valueOf(cosets));
  }
}
