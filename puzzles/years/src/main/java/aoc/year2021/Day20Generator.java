package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.function.Supplier;

/**
 * An algorithm and a square image. As in real inputs, the algorithm lights the endless dark, and
 * darkens it again on the next step, so the lit pixels can be counted after every second step.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final int ALGORITHM_LENGTH = 512;

  @Override
  public String generate(Choices choices) {
    Supplier<Character> pixel = () -> choices.pick(".#");
    String algorithm = "#" + choices.text(ALGORITHM_LENGTH - 2, pixel) + ".";
    int side = choices.side(1, 100);
    return algorithm + "\n\n" + choices.grid(side, side, pixel);
  }
}
