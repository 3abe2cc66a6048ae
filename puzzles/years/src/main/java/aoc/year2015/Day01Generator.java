package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Parentheses in three stretches: a climb that stays out of the basement, a descent that ends on
 * its first floor, and a walk that may go anywhere.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final int LENGTH = 7000;

  private int floor;

  @Override
  public String generate(Choices choices) {
    String climb = choices.text(choices.count(0, choices.between(600, 1100)), () -> climb(choices));
    String descent = choices.text(floor + 1, () -> "()".repeat(choices.between(0, 4)) + ")");
    int rest = Math.max(0, LENGTH - climb.length() - descent.length());
    return climb + descent + choices.text(choices.count(0, rest), () -> choices.pick("()"));
  }

  private char climb(Choices choices) {
    boolean up = choices.chance(0.6) || floor == 0;
    floor += up ? 1 : -1;
    return up ? '(' : ')';
  }
}
