package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Six long lines of instructions among noise. The noise has other calls with arguments, and
 * multiplications that are spoilt at any point. No number has more than three digits, and no
 * instruction spans two lines, but a {@code don't()} often holds into the next line.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final String NOISE = "!#$%&'()*+,-/:;<>?@[]^{}~ ";
  private static final List<String> CALLS = List.of("how", "who", "why", "what", "when", "from");

  @Override
  public String generate(Choices choices) {
    double spoilt = choices.rate(0.08);
    return choices.lines(
        choices.side(1, 6),
        () ->
            choices.text(choices.side(1, choices.between(120, 145)), () -> piece(choices, spoilt)));
  }

  /** Some noise, and then an instruction. */
  private static String piece(Choices choices, double spoilt) {
    String noise = choices.text(choices.between(0, 8), () -> noise(choices));
    if (choices.chance(0.1)) {
      return noise + choices.pick(List.of("don't()", "do()"));
    }
    String product = "mul(" + arguments(choices) + ")";
    if (!choices.chance(spoilt)) {
      return noise + product;
    }
    int cut = choices.between("mul".length(), product.length() - 1);
    return noise
        + product.substring(0, cut)
        + choices.pick(NOISE)
        + (choices.chance(0.3) ? product.substring(cut) : "");
  }

  private static String noise(Choices choices) {
    return choices.chance(0.3)
        ? choices.pick(CALLS) + "(" + (choices.chance(0.1) ? arguments(choices) : "") + ")"
        : String.valueOf(choices.pick(NOISE));
  }

  private static String arguments(Choices choices) {
    return choices.tricky(1, 999) + "," + choices.tricky(1, 999);
  }
}
