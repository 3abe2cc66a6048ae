package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** A square of nodes, about half of them infected. Its side is odd, so it has a middle. */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  private static final int REAL_REACH = 12;

  @Override
  public String generate(Choices choices) {
    int side = 2 * choices.side(1, REAL_REACH) + 1;
    return choices.lines(side, () -> choices.text(side, () -> choices.pick(".#")));
  }
}
