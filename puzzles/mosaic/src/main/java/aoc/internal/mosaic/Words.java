package aoc.internal.mosaic;

import java.util.Locale;

/** Numbers as the reports spell them, in every locale. */
final class Words {
  private Words() {}

  static String number(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  static String percent(double share) {
    return number(100 * share, 1) + "%";
  }

  /** "1 grid" or "2,000 grids", given the plural. */
  static String count(long count, String plural) {
    return number((double) count, 0) + " " + (count == 1 ? plural.replaceAll("s$", "") : plural);
  }
}
