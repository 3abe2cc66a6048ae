package aoc.internal.kit;

import java.math.BigDecimal;

/** Durations as people read them. */
public final class Times {
  private Times() {}

  /** About three significant digits, in the unit that suits: "840 us", "1.25 ms", "12.0 s". */
  public static String format(double nanos) {
    if (nanos >= 999.5e6) {
      return digits(nanos / 1e9) + " s";
    }
    return nanos >= 999.5e3 ? digits(nanos / 1e6) + " ms" : digits(nanos / 1e3) + " us";
  }

  private static String digits(double value) {
    int decimals = value < 9.995 ? 2 : value < 99.95 ? 1 : 0;
    return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals).toPlainString();
  }
}
