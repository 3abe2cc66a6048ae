package aoc.internal.life.show;

import aoc.internal.day17.alldims.StackPlane;
import aoc.internal.day17.alldims.StackPlane.Stack;
import java.math.BigInteger;
import java.util.List;

/**
 * A generation seen from above: each position has a level from 0 to 1 for the size of its stack.
 * Sizes span many orders of magnitude, so the scale is logarithmic, from the smallest stack that is
 * not empty to the largest.
 */
public final class HeatMap {
  /** What the size of a stack counts. */
  public enum Measure {
    COSETS,
    CUBES
  }

  /**
   * Evenly spaced colours of viridis, by Stéfan van der Walt and Nathaniel Smith (CC0). Lightness
   * rises all the way, so the order survives colour blindness and grey print.
   */
  public static final List<Integer> COLOURS =
      List.of(
          0x482878, 0x3e4989, 0x31688e, 0x26828e, 0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725);

  private final StackPlane plane;
  private final Measure measure;
  private final BigInteger least;
  private final BigInteger most;

  public HeatMap(StackPlane plane, Measure measure) {
    this.plane = plane;
    this.measure = measure;
    List<BigInteger> sizes = plane.stacks().stream().skip(1).map(this::size).sorted().toList();
    least = sizes.isEmpty() ? BigInteger.ZERO : sizes.get(0);
    most = sizes.isEmpty() ? BigInteger.ZERO : sizes.get(sizes.size() - 1);
  }

  /** The size at level 0, which is 0 only if nothing is active. */
  public BigInteger least() {
    return least;
  }

  /** The size at level 1. */
  public BigInteger most() {
    return most;
  }

  /** The level of a stack. If all have one size, that is the top. */
  public double level(Stack stack) {
    if (stack.id() == 0) {
      return 0;
    }
    double range = log(most) - log(least);
    return range == 0 ? 1 : (log(size(stack)) - log(least)) / range;
  }

  StackPlane plane() {
    return plane;
  }

  BigInteger size(Stack stack) {
    return measure == Measure.COSETS ? stack.cosets() : stack.population();
  }

  /** The colour of a level, as 0xRRGGBB. */
  static int colour(double level) {
    double place = level * (COLOURS.size() - 1);
    int below = Math.min((int) place, COLOURS.size() - 2);
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (COLOURS.get(below) >> shift) & 0xff;
      int to = (COLOURS.get(below + 1) >> shift) & 0xff;
      colour |= (int) Math.round(from + (to - from) * (place - below)) << shift;
    }
    return colour;
  }

  /** A size in a few characters, like 848 or 3.1e45. */
  static String brief(BigInteger size) {
    String digits = size.toString();
    return digits.length() <= 7
        ? digits
        : digits.charAt(0) + "." + digits.charAt(1) + "e" + (digits.length() - 1);
  }

  /** Sizes outgrow a double, so only their leading bits are converted. */
  private static double log(BigInteger size) {
    int dropped = Math.max(0, size.bitLength() - Long.SIZE);
    return Math.log(size.shiftRight(dropped).doubleValue()) + dropped * Math.log(2);
  }
}
