package aoc.day17.api;

import aoc.api.BadInputException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A Life-like rule: the neighbour counts at which a cube is born, and those at which it survives.
 * Immutable. Birth at 0 would fill all space, so no rule has it.
 *
 * <p>It is written {@code B3/S23}, or with commas when a count passes 9: {@code B3,10/S2,3}. A lone
 * count above 9 takes a comma after it: {@code B12,/S2}.
 */
public final class Rule {
  /** The largest count that a rule may name. */
  public static final int MAX_COUNT = 9999;

  /** The puzzle's rule, B3/S23. */
  public static final Rule CONWAY = parse("B3/S23");

  private final BitSet births;
  private final BitSet survivals;

  private Rule(BitSet births, BitSet survivals) {
    this.births = births;
    this.survivals = survivals;
  }

  /** Reads a rule, in either case; throws {@link BadInputException} with the reason. */
  public static Rule parse(String text) {
    int slash = text.indexOf('/');
    if (!text.regionMatches(true, 0, "B", 0, 1) || !text.regionMatches(true, slash, "/S", 0, 2)) {
      throw bad(text, "write it like B3/S23, or B3,10/S2,3 when a count passes 9");
    }
    BitSet births = counts(text.substring(1, slash), text);
    if (births.get(0)) {
      throw bad(text, "birth at 0 neighbours would fill all space (for ten, write B10,)");
    }
    return new Rule(births, counts(text.substring(slash + 2), text));
  }

  /** Whether a cube is active after a cycle, given its state and its active neighbours before. */
  public boolean next(boolean active, int neighbours) {
    return (active ? survivals : births).get(neighbours);
  }

  /** The largest count that the rule names. All larger ones mean the same: inactive. */
  public int largestCount() {
    return Math.max(0, Math.max(births.length(), survivals.length()) - 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that
        && births.equals(that.births)
        && survivals.equals(that.survivals);
  }

  @Override
  public int hashCode() {
    return 31 * births.hashCode() + survivals.hashCode();
  }

  /** The rule as {@link #parse} reads it. */
  @Override
  public String toString() {
    return "B" + write(births) + "/S" + write(survivals);
  }

  private String write(BitSet counts) {
    StringBuilder text = new StringBuilder();
    for (int count = counts.nextSetBit(0); count >= 0; count = counts.nextSetBit(count + 1)) {
      text.append(largestCount() > 9 && !text.isEmpty() ? "," : "").append(count);
    }
    return text + (counts.cardinality() == 1 && counts.length() > 10 ? "," : "");
  }

  private static BitSet counts(String list, String rule) {
    boolean commas = rule.indexOf(',') >= 0;
    if (commas && list.length() > 1 && isAscendingDigits(list)) {
      throw bad(rule, list + " could be one count or several: put commas between or after them");
    }
    BitSet counts = new BitSet();
    for (int start = 0, end; start < list.length(); start = commas ? end + 1 : end) {
      end = commas ? (list + ",").indexOf(',', start) : start + 1;
      counts.set(count(list.substring(start, end), rule));
    }
    return counts;
  }

  private static int count(String digits, String rule) {
    if (digits.isEmpty()) {
      throw bad(rule, "a count is missing before a comma");
    }
    int count = 0;
    for (int i = 0; i < digits.length(); i++) {
      if (!isDigit(digits.charAt(i))) {
        throw bad(rule, "'" + digits + "' is not a number of neighbours");
      }
      count = count * 10 + digits.charAt(i) - '0';
      if (count > MAX_COUNT) {
        throw bad(rule, "a count can be at most " + MAX_COUNT);
      }
    }
    return count;
  }

  private static boolean isAscendingDigits(String list) {
    for (int i = 0; i < list.length(); i++) {
      if (!isDigit(list.charAt(i)) || (i > 0 && list.charAt(i) <= list.charAt(i - 1))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static BadInputException bad(String rule, String reason) {
    return new BadInputException("bad rule '" + rule + "': " + reason);
  }
}
