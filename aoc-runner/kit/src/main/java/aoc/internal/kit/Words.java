package aoc.internal.kit;

import java.util.Locale;

/** Counts as sentences spell them. */
public final class Words {
  private Words() {}

  /** "1 grid" or "2000 grids", given the plural. */
  public static String count(long count, String plural) {
    return count + " " + noun(count, plural);
  }

  /** The same with separators, in every locale: "2,000 grids". */
  public static String groupedCount(long count, String plural) {
    return number((double) count, 0) + " " + noun(count, plural);
  }

  /** A number with separators and so many decimals, in every locale: "1,234.5". */
  public static String number(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  /** A share of 0.125 is "12.5%". */
  public static String percent(double share) {
    return number(100 * share, 1) + "%";
  }

  /** A text as one word of a shell command, in quotes if it needs them. */
  public static String forShell(String text) {
    return text.matches("[\\w./=-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  private static String noun(long count, String plural) {
    return count == 1 ? plural.replaceAll("s$", "") : plural;
  }
}
