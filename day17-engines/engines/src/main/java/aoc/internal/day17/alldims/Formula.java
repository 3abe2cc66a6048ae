package aoc.internal.day17.alldims;

import aoc.day17.api.Result;
import aoc.internal.day17.alldims.Series.Measure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The population and the number of cosets after some cycles, as functions of the dimension. */
public final class Formula {
  /** With k = d - 2, this is coefficient * C(k, order) * base^(k - order), or 0 if order > k. */
  public record Term(int base, int order, BigInteger coefficient) {}

  /**
   * A polynomial in d: the numerators, from the constant one up, over a common denominator.
   *
   * @param from the least dimension from which on it gives the true count
   */
  public record Polynomial(List<BigInteger> numerators, BigInteger denominator, int from) {}

  private final Series cubes;
  private final Series cosets;

  private Formula(Series cubes, Series cosets) {
    this.cubes = cubes;
    this.cosets = cosets;
  }

  static Formula of(Diagrams store, int[] cells) {
    return new Formula(
        new Census(store, Measure.CUBES).total(cells),
        new Census(store, Measure.COSETS).total(cells));
  }

  /** The counts in a number of dimensions from 2 up. */
  public Result at(int dimensions) {
    return Result.of(cubes.at(dimensions - 2), cosets.at(dimensions - 2));
  }

  /** The terms that add up to the population, by base and then by order. 0^0 is 1. */
  public List<Term> population() {
    List<Term> terms = new ArrayList<>();
    for (int base = 0; base < cubes.bases(); base++) {
      for (int order = 0; order < cubes.orders(base); order++) {
        if (cubes.coefficient(base, order).signum() != 0) {
          terms.add(new Term(base, order, cubes.coefficient(base, order)));
        }
      }
    }
    return terms;
  }

  /** The number of cosets, which is a polynomial once d is past every term's order. */
  public Polynomial cosetPolynomial() {
    BigInteger[] sum = new BigInteger[Math.max(1, cosets.bases() - 1)];
    Arrays.fill(sum, BigInteger.ZERO);
    // Each binomial's factorial divides this one.
    BigInteger denominator = product(1, sum.length - 1);
    int from = 2;
    for (int base = 0; base < cosets.bases(); base++) {
      from = Math.max(from, cosets.orders(base) + 2);
      for (int order = 0; base > 0 && order < cosets.orders(base); order++) {
        BigInteger scale = cosets.coefficient(base, order).multiply(product(base, sum.length - 1));
        addRising(sum, scale, -1 - order, base - 1);
      }
    }
    while (from > 2 && valueAt(sum, from - 1).equals(cosets.at(from - 3).multiply(denominator))) {
      from--;
    }
    int length = sum.length;
    while (length > 1 && sum[length - 1].signum() == 0) {
      length--;
    }
    BigInteger common = Arrays.stream(sum).reduce(denominator, BigInteger::gcd);
    List<BigInteger> numerators = Arrays.stream(sum, 0, length).map(n -> n.divide(common)).toList();
    return new Polynomial(numerators, denominator.divide(common), from);
  }

  /** Adds scale (d + first) (d + first + 1) ..., with this many factors. */
  private static void addRising(BigInteger[] sum, BigInteger scale, int first, int factors) {
    BigInteger[] product = new BigInteger[factors + 1];
    Arrays.fill(product, BigInteger.ZERO);
    product[0] = scale;
    for (int factor = 0; factor < factors; factor++) {
      for (int power = factor + 1; power >= 0; power--) {
        BigInteger lower = power == 0 ? BigInteger.ZERO : product[power - 1];
        product[power] = product[power].multiply(BigInteger.valueOf(first + factor)).add(lower);
      }
    }
    for (int power = 0; power <= factors; power++) {
      sum[power] = sum[power].add(product[power]);
    }
  }

  private static BigInteger product(int first, int last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  private static BigInteger valueAt(BigInteger[] polynomial, int d) {
    BigInteger value = BigInteger.ZERO;
    for (int power = polynomial.length - 1; power >= 0; power--) {
      value = value.multiply(BigInteger.valueOf(d)).add(polynomial[power]);
    }
    return value;
  }
}
