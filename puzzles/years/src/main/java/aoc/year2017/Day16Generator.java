package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Dance moves for sixteen programs. A spin moves 1 to 15 of them, and a swap is of two different
 * ones.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final String PROGRAMS = "abcdefghijklmnop";

  @Override
  public String generate(Choices choices) {
    return String.join(",", choices.list(choices.count(1, 10_000), () -> move(choices)));
  }

  private static String move(Choices choices) {
    int count = PROGRAMS.length();
    if (!choices.chance(0.7)) {
      return "s" + choices.between(1, count - 1);
    }
    int one = choices.between(0, count - 1);
    int other = (one + choices.between(1, count - 1)) % count;
    return choices.chance(0.33)
        ? "p" + PROGRAMS.charAt(one) + "/" + PROGRAMS.charAt(other)
        : "x" + one + "/" + other;
  }
}
