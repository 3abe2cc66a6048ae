package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A program that multiplies the noun by small factors, adds a constant after each, and adds the
 * verb. The noun and the verb of part 2 are drawn first, and the constants are then the digits that
 * are needed to reach its output. The factors come to over 100, so no other pair does that.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  private static final int OUTPUT = 19_690_720;

  /** With these factors or fewer, most nouns stay below the output. */
  private static final int REAL_SCALE = 100_000;

  /** The first instruction reads the addresses that the noun and the verb name. */
  private static final int LEAST_LENGTH = 100;

  @Override
  public String generate(Choices choices) {
    int leastScale = Math.min(REAL_SCALE, choices.count(100, REAL_SCALE));
    List<Integer> factors = new ArrayList<>();
    int scale = 1;
    while (scale < leastScale) {
      factors.add(choices.between(2, 5));
      scale *= factors.get(factors.size() - 1);
    }
    int verb = choices.tricky(0, 99);
    int noun = choices.tricky(0, Math.min(99, (OUTPUT - verb) / scale));
    int missing = OUTPUT - verb - scale * noun;

    // Each instruction leaves its result in its own last word, where the next one finds it.
    Assembler program =
        new Assembler(choices).code("add [0] [0] [3]; add [1] =%s [7]", missing / scale);
    int result = 7;
    for (int factor : factors) {
      missing %= scale;
      scale /= factor;
      program.code("mul [%s] =%s [%s]", result, factor, result + 4);
      program.code("add [%s] =%s [%s]", result + 4, missing / scale, result + 8);
      result += 8;
    }
    return program
        .code("add [%s] [2] [0]; halt", result)
        .data("padding", Collections.nCopies(Math.max(0, LEAST_LENGTH - result), 0))
        .assemble();
  }
}
