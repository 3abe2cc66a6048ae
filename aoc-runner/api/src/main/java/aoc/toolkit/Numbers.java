package aoc.toolkit;

import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * Divisors and remainders. A result that does not fit a long is an {@link ArithmeticException},
 * never a wrong number.
 *
 * @since 1.1
 */
public final class Numbers {
  private Numbers() {}

  /** The greatest common divisor, which is never negative. */
  public static long gcd(long a, long b) {
    return b == 0 ? Math.absExact(a) : gcd(b, a % b);
  }

  /** The least common multiple, which is never negative. */
  public static long lcm(long a, long b) {
    return a == 0 || b == 0 ? 0 : Math.absExact(Math.multiplyExact(a / gcd(a, b), b));
  }

  /**
   * The remainder of a power. An exponent of -1 gives the inverse: the number that makes 1 when
   * multiplied by the base.
   */
  public static long modPow(long base, long exponent, long modulus) {
    return BigInteger.valueOf(base)
        .modPow(BigInteger.valueOf(exponent), BigInteger.valueOf(modulus))
        .longValueExact();
  }

  /**
   * The least number from 0 up that leaves each remainder by its modulus (the Chinese remainder
   * theorem): 8 leaves 2 by 3 and 3 by 5. The moduli may share factors, and the result is empty if
   * the remainders then contradict each other.
   */
  public static OptionalLong withRemainders(long[] remainders, long[] moduli) {
    BigInteger number = BigInteger.ZERO;
    BigInteger period = BigInteger.ONE;
    for (int i = 0; i < moduli.length; i++) {
      // Adding periods keeps the earlier remainders; find how many close the gap to this one.
      BigInteger modulus = BigInteger.valueOf(moduli[i]);
      BigInteger gap = BigInteger.valueOf(remainders[i]).subtract(number).mod(modulus);
      BigInteger common = period.gcd(modulus);
      if (gap.mod(common).signum() != 0) {
        return OptionalLong.empty();
      }
      BigInteger rest = modulus.divide(common);
      number =
          number.add(
              period.multiply(
                  gap.divide(common).multiply(period.divide(common).modInverse(rest)).mod(rest)));
      period = period.multiply(rest);
    }
    return OptionalLong.of(number.longValueExact());
  }

  /**
   * The quotient, rounded up: 7 things need 3 boxes of 3.
   *
   * @since 2.0
   */
  public static long ceilDiv(long dividend, long divisor) {
    if (divisor == -1) {
      return Math.negateExact(dividend);
    }
    return Math.floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
  }
}
