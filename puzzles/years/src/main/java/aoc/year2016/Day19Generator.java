package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A number of elves, just over three million. At the smallest sizes it may be any number from 2,
 * which takes in the powers of two and three at which the pattern of winners starts again.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final int SPREAD = 20_000;

  @Override
  public String generate(Choices choices) {
    int most = choices.count(30, 3_000_000 + SPREAD);
    return Integer.toString(choices.between(Math.max(2, most - SPREAD), most));
  }
}
