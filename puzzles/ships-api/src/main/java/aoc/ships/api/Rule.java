package aoc.ships.api;

import aoc.api.BadInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Life-like rule without B0 or B1. Immutable. */
public final class Rule {
  /** Conway's Life. */
  public static final Rule LIFE = new Rule(counts("3"), counts("23"));

  private final int births;
  private final int survivals;

  private Rule(int births, int survivals) {
    this.births = births;
    this.survivals = survivals;
  }

  /** Reads {@code B3/S23}, {@code b3s23} or {@code 23/3}; throws {@link BadInputException}. */
  public static Rule parse(String text) {
    String plain = text.strip().toUpperCase(Locale.ROOT);
    Matcher matcher = Pattern.compile("B(?<b>[0-8]*)/?S(?<s>[0-8]*)").matcher(plain);
    if (!matcher.matches()
        && !matcher.usePattern(Pattern.compile("S?(?<s>[0-8]*)/B?(?<b>[0-8]*)")).matches()) {
      throw new BadInputException(
          "unsupported rule '"
              + text
              + "': give a Life-like rule such as B3/S23, with counts 0 to 8");
    }
    Rule rule = new Rule(counts(matcher.group("b")), counts(matcher.group("s")));
    if (rule.next(false, 0)) {
      throw new BadInputException(
          "unsupported rule " + rule + ": with B0, empty space comes alive");
    }
    if (rule.next(false, 1)) {
      throw new BadInputException(
          "unsupported rule " + rule + ": with B1, every pattern grows in all directions");
    }
    return rule;
  }

  /** Whether a cell with this many live neighbours is alive in the next generation. */
  public boolean next(boolean alive, int neighbours) {
    return ((alive ? survivals : births) >> neighbours & 1) != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that && births == that.births && survivals == that.survivals;
  }

  @Override
  public int hashCode() {
    return births << 9 | survivals;
  }

  /** The rule as {@code B3/S23}. */
  @Override
  public String toString() {
    return "B" + digits(births) + "/S" + digits(survivals);
  }

  private static int counts(String digits) {
    int set = 0;
    for (int i = 0; i < digits.length(); i++) {
      set |= 1 << (digits.charAt(i) - '0');
    }
    return set;
  }

  private static String digits(int set) {
    StringBuilder digits = new StringBuilder();
    for (int rest = set; rest != 0; rest &= rest - 1) {
      digits.append(Integer.numberOfTrailingZeros(rest));
    }
    return digits.toString();
  }
}
