package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A depth, and a target far down and only a little to the right. The depth is a multiple of 3,
 * which makes the mouth and the target rocky.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int depth = 3 * choices.between(1000, 4000);
    int x = choices.side(1, choices.between(5, 15));
    int y = choices.side(1, choices.between(700, 800));
    return "depth: %s\ntarget: %s,%s".formatted(depth, x, y);
  }
}
