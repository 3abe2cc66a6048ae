package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/**
 * Strings of sixteen letters. What the rules look for, and what only looks like it, is written over
 * them, often at the very start or end.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  private static final int LENGTH = 16;
  private static final List<String> BANNED = List.of("ab", "cd", "pq", "xy");

  /** In a pattern, 1 and 2 each stand for one letter, and a dot leaves the string as it is. */
  private static final List<String> PATTERNS =
      List.of(
          "11",
          "111",
          "1111",
          "1.1",
          "1212",
          "12.12",
          "12....12",
          "11.11",
          "1221",
          "12............12");

  @Override
  public String generate(Choices choices) {
    Supplier<String> patterns = choices.favouring(PATTERNS);
    double banned = choices.rate(0.15);
    return choices.lines(choices.count(1, 1000), () -> string(choices, patterns, banned));
  }

  private static String string(Choices choices, Supplier<String> patterns, double banned) {
    StringBuilder string = new StringBuilder(choices.text(LENGTH, () -> choices.pick(Names.LOWER)));
    choices.list(
        choices.between(0, 2), () -> overwrite(choices, string, spell(choices, patterns.get())));
    if (choices.chance(banned)) {
      overwrite(choices, string, choices.pick(BANNED));
    }
    return string.toString();
  }

  private static String spell(Choices choices, String pattern) {
    return pattern.replace('1', choices.pick(Names.LOWER)).replace('2', choices.pick(Names.LOWER));
  }

  private static StringBuilder overwrite(Choices choices, StringBuilder string, String piece) {
    int start = choices.tricky(0, LENGTH - piece.length());
    for (int i = 0; i < piece.length(); i++) {
      if (piece.charAt(i) != '.') {
        string.setCharAt(start + i, piece.charAt(i));
      }
    }
    return string;
  }
}
