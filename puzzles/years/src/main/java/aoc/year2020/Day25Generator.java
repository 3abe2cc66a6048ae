package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Numbers;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/** Two public keys, made from different loop sizes. A smaller input has shorter loops. */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  private static final int MODULUS = 20_201_227;
  private static final int SUBJECT = 7;

  /** After one more turn than this, the powers of the subject are back at 1. */
  private static final int LONGEST_LOOP = MODULUS - 2;

  @Override
  public String generate(Choices choices) {
    int longest = Math.min(LONGEST_LOOP, choices.count(20, LONGEST_LOOP));
    List<Integer> loops = choices.distinct(2, () -> choices.between(1, longest));
    return Layouts.joined(
        "\n", loops.stream().map(loop -> Numbers.modPow(SUBJECT, loop, MODULUS)).toList());
  }
}
