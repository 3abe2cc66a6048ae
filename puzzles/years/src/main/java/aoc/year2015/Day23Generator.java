package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A program of our own, in stages. Each makes register a larger in a few steps, and then halves it
 * down to 1 while b counts. The only jump back is in that loop, so the program ends, and only even
 * numbers are halved.
 */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  private static final int MOST_STEPS = 12;

  /** Some steps jump over their second instruction. */
  private static final List<String> STEPS =
      List.of(
          "tpl a",
          "tpl a\ninc a",
          "inc a",
          "jie a, +2\ninc b",
          "jio a, +2\ninc b",
          "jie b, +2\ntpl a",
          "jio b, +2\ninc a",
          "jmp +2\ntpl b");

  private static final String COUNT_DOWN = "jio a, +6\njie a, +2\ninc a\nhlf a\ninc b\njmp -5";

  @Override
  public String generate(Choices choices) {
    // Tripling first keeps apart the 0 and the 1 that the two parts start from.
    return "tpl a\ntpl a\ninc a\n" + choices.lines(choices.count(1, 2), () -> stage(choices));
  }

  private static String stage(Choices choices) {
    int steps = Math.min(MOST_STEPS, choices.side(1, choices.between(8, MOST_STEPS)));
    return choices.lines(steps, choices.favouring(STEPS)) + "\n" + COUNT_DOWN;
  }
}
