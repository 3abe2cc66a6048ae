package aoc.internal.patterns;

import aoc.api.Line;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The names under which the Catagolue census lists patterns. The glider is {@code xq4_153}: a
 * spaceship ({@code xq}) of period 4, and then its cells.
 *
 * <p>The cells are cut into strips five rows high, with {@code z} between strips. Each column of a
 * strip is one digit in base 32, whose lowest bit is the top cell; so {@code 153} is three columns,
 * with row 0, rows 0 and 2, and rows 0 and 1 alive. Empty columns are left off the end of a strip.
 * Elsewhere {@code w} is two of them, {@code x} three, and {@code y0} to {@code yz} 4 to 39.
 */
public final class Apgcode {
  /** Of a pattern's generations and orientations, the first in this order gives its name. */
  public static final Comparator<String> PREFERRED =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private static final int STRIP = 5;
  private static final int SHORTEST_Y_GAP = 4;
  private static final int LONGEST_GAP = 39;

  private Apgcode() {}

  /** The part after the underscore, for a trimmed pattern just as it lies. */
  public static String encode(Pattern pattern) {
    StringBuilder code = new StringBuilder();
    for (int top = 0; top < pattern.height(); top += STRIP) {
      code.append(top == 0 ? "" : "z");
      int gap = 0;
      for (int x = 0; x < pattern.width(); x++) {
        int column = 0;
        for (int row = 0; row < STRIP; row++) {
          column |= pattern.alive(x, top + row) ? 1 << row : 0;
        }
        if (column == 0) {
          gap++;
        } else {
          code.append(gap(gap)).append(Character.forDigit(column, Character.MAX_RADIX));
          gap = 0;
        }
      }
    }
    return code.toString();
  }

  /** Whether a text starts like an apgcode, even one of the kinds that hold no cells. */
  static boolean recognises(String text) {
    return text.matches(
        "(x[spq]\\d++_|yl\\d++_|ov_[spq]\\d|zz_[A-Z]|methuselah_\\d|messless_\\d|megasized_\\d)\\S*+");
  }

  /** Reads a code, which may end in a rule as Catagolue's addresses do: {@code xq4_153/b3s23}. */
  static PatternFile read(Line line) {
    String[] codeAndRule = line.text().split("/", 2);
    String code = codeAndRule[0];
    if (!code.startsWith("x")) {
      throw line.error("this kind of apgcode does not hold the cells; only xs, xp and xq do");
    }
    LiveCells cells = new LiveCells();
    int x = 0;
    int top = 0;
    for (int at = code.indexOf('_') + 1; at < code.length(); at++) {
      int digit = digit(line, code, at);
      switch (code.charAt(at)) {
        case 'w' -> x += 2;
        case 'x' -> x += 3;
        case 'y' -> x += SHORTEST_Y_GAP + digit(line, code, ++at);
        case 'z' -> {
          x = 0;
          top += STRIP;
        }
        default -> {
          for (int rest = digit; rest != 0; rest &= rest - 1) {
            cells.add(x, top + Integer.numberOfTrailingZeros(rest));
          }
          x++;
        }
      }
    }
    return PatternFile.of(cells.pattern(), Arrays.stream(codeAndRule).skip(1).findFirst());
  }

  private static int digit(Line line, String code, int at) {
    if (at == code.length()) {
      throw line.error("an apgcode cannot end in y: is it cut short?");
    }
    int digit = "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(code.charAt(at));
    if (digit < 0) {
      throw line.slice(at, at + 1).expected("a digit or a lower-case letter in an apgcode");
    }
    return digit;
  }

  private static String gap(int columns) {
    int rest = columns % LONGEST_GAP;
    return "yz".repeat(columns / LONGEST_GAP)
        + (rest < SHORTEST_Y_GAP
            ? List.of("", "0", "w", "x").get(rest)
            : "y" + Character.forDigit(rest - SHORTEST_Y_GAP, Character.MAX_RADIX));
  }
}
