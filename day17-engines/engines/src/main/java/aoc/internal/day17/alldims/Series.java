package aoc.internal.day17.alldims;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * A count as a function of the number of extra dimensions k: a sum of terms, each with a base b, an
 * order i and an integer coefficient c. Immutable once built.
 *
 * <p>A term stands for the cubes with i coordinates in fixed bins and the other k - i free among
 * some others. What b is, and so what the term is worth, depends on the {@link Measure}.
 */
final class Series {
  /** What is counted. */
  enum Measure {
    /** A free coordinate has b values, and a term is worth c C(k, i) b^(k - i). */
    CUBES,
    /** There are b free bins, and a term is worth c C(k - i + b - 1, b - 1). */
    COSETS
  }

  private static final BigInteger[] NO_TERMS = {};

  private final Measure measure;

  /** By base and then by order. */
  private BigInteger[][] coefficients = {};

  Series(Measure measure) {
    this.measure = measure;
  }

  /** One more than the largest base. */
  int bases() {
    return coefficients.length;
  }

  /** One more than the largest order with this base. */
  int orders(int base) {
    return coefficients[base].length;
  }

  BigInteger coefficient(int base, int order) {
    return coefficients[base][order];
  }

  /** Adds a term, while this series is being built. */
  void add(int base, int order, BigInteger coefficient) {
    if (base >= bases()) {
      int old = bases();
      coefficients = Arrays.copyOf(coefficients, base + 1);
      Arrays.fill(coefficients, old, base + 1, NO_TERMS);
    }
    int old = orders(base);
    if (order >= old) {
      coefficients[base] = Arrays.copyOf(coefficients[base], order + 1);
      Arrays.fill(coefficients[base], old, order + 1, BigInteger.ZERO);
    }
    coefficients[base][order] = coefficients[base][order].add(coefficient);
  }

  /**
   * Adds a multiple of another series with one more bin, which is free and has this many values.
   */
  void addFree(Series other, int values, BigInteger factor) {
    for (int base = 0; base < other.bases() && factor.signum() != 0; base++) {
      for (int order = other.orders(base) - 1; order >= 0; order--) {
        if (other.coefficient(base, order).signum() != 0) {
          add(base + values, order, times(other.coefficient(base, order), factor));
        }
      }
    }
  }

  /** Adds a multiple of another series with one more bin, which holds exactly n coordinates. */
  void addFixed(Series other, int n, BigInteger factor) {
    for (int base = 0; base < other.bases() && factor.signum() != 0; base++) {
      for (int order = other.orders(base) - 1; order >= 0; order--) {
        BigInteger coefficient = other.coefficient(base, order);
        if (coefficient.signum() != 0) {
          BigInteger term = times(coefficient, factor);
          add(base, order + n, measure == Measure.CUBES ? times(term, choose(order + n, n)) : term);
        }
      }
    }
  }

  /** The count with k extra dimensions. */
  BigInteger at(int k) {
    BigInteger sum = BigInteger.ZERO;
    for (int base = 0; base < bases(); base++) {
      int top = Math.min(k, orders(base) - 1);
      if (top >= 0) {
        sum = sum.add(measure == Measure.CUBES ? cubes(base, top, k) : cosets(base, top, k));
      }
    }
    return sum;
  }

  /** By Horner's rule, so that there is one huge power for each base. */
  private BigInteger cubes(int base, int top, int k) {
    BigInteger b = BigInteger.valueOf(base);
    BigInteger sum = BigInteger.ZERO;
    BigInteger ways = BigInteger.ONE;
    for (int order = 0; order <= top; order++) {
      sum = sum.multiply(b).add(coefficient(base, order).multiply(ways));
      ways = ways.multiply(BigInteger.valueOf(k - order)).divide(BigInteger.valueOf(order + 1));
    }
    return sum.multiply(b.pow(k - top));
  }

  private BigInteger cosets(int base, int top, int k) {
    if (base == 0) {
      return top == k ? coefficient(0, k) : BigInteger.ZERO;
    }
    BigInteger sum = BigInteger.ZERO;
    for (int order = 0; order <= top; order++) {
      sum = sum.add(coefficient(base, order).multiply(choose(k - order + base - 1, base - 1)));
    }
    return sum;
  }

  /** Most factors are 1, and BigInteger does not look for that. */
  private static BigInteger times(BigInteger value, BigInteger factor) {
    return factor.equals(BigInteger.ONE) ? value : value.multiply(factor);
  }

  private static BigInteger choose(int n, int r) {
    int smaller = Math.min(r, n - r);
    long small = 1;
    int i = 0;
    for (; i < smaller && small < Long.MAX_VALUE / n; i++) {
      small = small * (n - i) / (i + 1);
    }
    BigInteger ways = BigInteger.valueOf(small);
    for (; i < smaller; i++) {
      ways = ways.multiply(BigInteger.valueOf(n - i)).divide(BigInteger.valueOf(i + 1));
    }
    return ways;
  }
}
