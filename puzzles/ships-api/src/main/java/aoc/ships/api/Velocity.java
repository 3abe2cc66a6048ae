package aoc.ships.api;

import aoc.api.BadInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How far a ship moves in one period, turned so that it heads up and, no faster, left. It is not
 * reduced: 2c/4 is a larger space than c/2. Immutable.
 */
public final class Velocity {
  private static final Pattern NOTATION =
      Pattern.compile(
          "(?:\\((?<y>-?\\d{1,6}),(?<x>-?\\d{1,6})\\)|(?<k>\\d{1,6}))?c(?:/(?<p>\\d{1,6}))?"
              + "(?<way>o|orthogonal|d|diagonal)?");

  private final int up;
  private final int left;
  private final int period;

  private Velocity(int up, int left, int period) {
    this.up = up;
    this.left = left;
    this.period = period;
  }

  /** A move in any direction; throws {@link BadInputException} if it is none, or takes no time. */
  public static Velocity of(int dx, int dy, int period) {
    if (period < 1 || (dx == 0 && dy == 0)) {
      throw new BadInputException(
          "impossible velocity: a ship moves at least one cell, in at least one generation");
    }
    int x = Math.abs(dx);
    int y = Math.abs(dy);
    return new Velocity(Math.max(x, y), Math.min(x, y), period);
  }

  /** Reads {@code 2c/5}, {@code c/4o}, {@code c/4d} or {@code (2,1)c/6}. */
  public static Velocity parse(String text) {
    Matcher parts = NOTATION.matcher(text.replace(" ", "").toLowerCase(Locale.ROOT));
    if (!parts.matches() || (parts.group("x") != null && parts.group("way") != null)) {
      throw new BadInputException(
          "cannot read the velocity '" + text + "': write it like 2c/5, c/4o, c/4d or (2,1)c/6");
    }
    int period = number(parts, "p");
    if (parts.group("x") != null) {
      return of(number(parts, "x"), number(parts, "y"), period);
    }
    boolean diagonal = parts.group("way") != null && parts.group("way").startsWith("d");
    return of(diagonal ? number(parts, "k") : 0, number(parts, "k"), period);
  }

  /** Cells moved up in one period: at least 1. */
  public int up() {
    return up;
  }

  /** Cells moved left in one period: from 0 to {@link #up()}. */
  public int left() {
    return left;
  }

  /** Generations in one period. */
  public int period() {
    return period;
  }

  /** Whether the two have one slope and one speed, whatever their periods. */
  public boolean keepsPaceWith(Velocity other) {
    return (long) up * other.period == (long) other.up * period
        && (long) left * other.period == (long) other.left * period;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Velocity that && period == that.period && keepsPaceWith(that);
  }

  @Override
  public int hashCode() {
    return (up * 31 + left) * 31 + period;
  }

  /** The velocity as {@code 2c/5}, {@code c/4d} or {@code (2,1)c/6}. */
  @Override
  public String toString() {
    if (left != 0 && left != up) {
      return "(" + up + "," + left + ")c/" + period;
    }
    return (up == 1 ? "" : Integer.toString(up)) + "c/" + period + (left == 0 ? "" : "d");
  }

  private static int number(Matcher parts, String name) {
    return parts.group(name) == null ? 1 : Integer.parseInt(parts.group(name));
  }
}
