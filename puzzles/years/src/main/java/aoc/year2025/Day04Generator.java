package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A square, nearly two thirds of it rolls of paper, right up to the edges. At that density they are
 * removed in many rounds, and some stay for good.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, choices.between(135, 140));
    return choices.grid(side, side, () -> choices.chance(0.645) ? '@' : '.').toString();
  }
}
