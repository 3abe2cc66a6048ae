package aoc.year2017;

/**
 * A generator of day 15, at some point of its sequence.
 *
 * @param value the value that it produced last
 * @param factor below 49,152, which {@link #times} relies on
 */
record Duelist(int value, int factor) {

  /** The prime 2^31 - 1. */
  static final int MODULUS = Integer.MAX_VALUE;

  /** This generator so many values later: n steps are one multiplication by factor^n. */
  Duelist after(long steps) {
    return new Duelist(product(value, leap(steps)), factor);
  }

  /** The number that a value is multiplied by in so many steps. */
  int leap(long steps) {
    int result = 1;
    for (int square = factor; steps > 0; steps >>= 1, square = product(square, square)) {
      if ((steps & 1) != 0) {
        result = product(result, square);
      }
    }
    return result;
  }

  /**
   * The values of so many copies of this generator, each {@code gap} steps ahead of the one before.
   */
  int[] lanes(int count, long gap) {
    int leap = leap(gap);
    int[] lanes = new int[count];
    lanes[0] = value;
    for (int i = 1; i < count; i++) {
      lanes[i] = product(lanes[i - 1], leap);
    }
    return lanes;
  }

  /**
   * A product's remainder. As 2^31 leaves the remainder 1, the bits from 31 up can be added to
   * those below.
   */
  static int product(int a, int b) {
    long whole = (long) a * b;
    return fold((int) (whole & MODULUS) + (int) (whole >>> 31));
  }

  /**
   * Like {@link #product} for a small factor, in 32-bit arithmetic, which fits twice as many lanes
   * into a vector. The top 16 bits of the value give the quotient, or one less; what that leaves
   * fits an unsigned int.
   */
  static int times(int value, int factor) {
    int quotient = ((value >>> 15) * factor) >>> 16;
    return fold(value * factor + quotient - (quotient << 31));
  }

  private static int fold(int unsigned) {
    return (unsigned & MODULUS) + (unsigned >>> 31);
  }
}
