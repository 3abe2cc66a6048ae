package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** The number of steps between insertions, from 300 to 399 at real size. */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  private static final int REAL_LEAST = 300;

  @Override
  public String generate(Choices choices) {
    int least = choices.side(3, REAL_LEAST);
    return String.valueOf(choices.between(least, least + (least - 1) / 3));
  }
}
