package aoc.ships.api;

import aoc.api.BadInputException;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A rule of two states on the square grid. Immutable.
 *
 * <p>In a <i>Life-like</i> rule, such as {@code B3/S23}, only the number of live neighbours
 * matters. An <i>isotropic</i> rule, such as {@code B3/S2-i34q}, may also tell their arrangements
 * apart, by the letters of Hensel notation. No rule has B0 or B1c, under which nothing can travel.
 */
public final class Rule {
  /** Conway's Life. */
  public static final Rule LIFE = new Rule("3", "23", "B3/S23");

  private final BitSet births;
  private final BitSet survivals;
  private final String name;
  private final boolean lifeLike;

  private Rule(String births, String survivals, String text) {
    this.births = Hensel.parse(births, text);
    this.survivals = Hensel.parse(survivals, text);
    name = "B" + Hensel.write(this.births) + "/S" + Hensel.write(this.survivals);
    lifeLike = name.equals(name.toUpperCase(Locale.ROOT));
  }

  /**
   * Reads {@code B3/S23}, {@code b3s23} or {@code 23/3}, with or without letters.
   *
   * @throws BadInputException if it is none of these, or has B0 or B1c
   */
  public static Rule parse(String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT);
    Matcher matcher = Pattern.compile("b(?<b>[^bs/]*)/?s(?<s>[^bs/]*)").matcher(plain);
    if (!matcher.matches()
        && !matcher.usePattern(Pattern.compile("s?(?<s>[^bs/]*)/b?(?<b>[^bs/]*)")).matches()) {
      throw unsupported(text, "write it like B3/S23 or B3/S2-i34q");
    }
    Rule rule = new Rule(matcher.group("b"), matcher.group("s"), text);
    if (rule.next(0)) {
      throw unsupported(text, "with B0, empty space comes alive");
    }
    if (rule.next(0b100_000_000)) {
      throw unsupported(
          text, "with B1" + (rule.lifeLike ? "" : "c") + ", every pattern grows in all directions");
    }
    return rule;
  }

  /**
   * Whether only the number of live neighbours matters.
   *
   * @since 1.1
   */
  public boolean isLifeLike() {
    return lifeLike;
  }

  /**
   * Whether a cell with this many live neighbours is alive in the next generation.
   *
   * @throws IllegalStateException if the rule is not Life-like. An engine meets such a rule only if
   *     it {@linkplain ShipEngine#supportsIsotropicRules asks to}.
   */
  public boolean next(boolean alive, int neighbours) {
    if (!lifeLike) {
      throw new IllegalStateException("in " + name + ", a count of neighbours is not enough");
    }
    if (neighbours < 0 || neighbours > 8) {
      return false;
    }
    int first =
        (1 << neighbours) - 1; // Any arrangement will do: take the first cells but the middle.
    return next((first & 0b1111) | (first >> 4) << 5 | (alive ? Hensel.MIDDLE : 0));
  }

  /**
   * Whether the middle of a 3-by-3 block is alive in the next generation.
   *
   * @param block a bit for each cell, row by row: in {@code 0b000_111_000} the middle row is alive.
   *     Turning or mirroring the block makes no difference.
   * @since 1.1
   */
  public boolean next(int block) {
    return ((block & Hensel.MIDDLE) == 0 ? births : survivals).get(block & ~Hensel.MIDDLE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** The rule as {@code B3/S23} or {@code B3/S2-i34q}. */
  @Override
  public String toString() {
    return name;
  }

  static BadInputException unsupported(String rule, String reason) {
    return new BadInputException("unsupported rule '" + rule + "': " + reason);
  }
}
