package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** Different snailfish numbers that are already reduced: digits, in pairs at most four deep. */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  private static final int DEEPEST = 4;

  @Override
  public String generate(Choices choices) {
    return String.join("\n", choices.distinct(choices.count(2, 100), () -> pair(choices, 1)));
  }

  private static String pair(Choices choices, int depth) {
    return "[" + element(choices, depth) + "," + element(choices, depth) + "]";
  }

  private static String element(Choices choices, int depth) {
    return depth < DEEPEST && choices.chance(0.7)
        ? pair(choices, depth + 1)
        : String.valueOf(choices.between(0, 9));
  }
}
