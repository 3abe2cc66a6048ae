package aoc.internal.day17.slices;

import java.math.BigInteger;

/** Counting with a slice coset written as bins: how many of its coordinates are 0, 1, 2, .... */
public final class Bins {
  private Bins() {}

  /** The slices that a coset stands for: k! / (n0! n1! ...) orders, times 2^(k - n0) signs. */
  public static BigInteger cosetSize(int[] bins) {
    BigInteger orders = BigInteger.ONE;
    int placed = bins[0];
    for (int bin = 1; bin < bins.length; bin++) {
      for (int n = 1; n <= bins[bin]; n++) {
        orders = orders.multiply(BigInteger.valueOf(++placed)).divide(BigInteger.valueOf(n));
      }
    }
    return orders.shiftLeft(placed - bins[0]);
  }
}
