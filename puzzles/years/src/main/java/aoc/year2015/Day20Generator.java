package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A number of presents. Mostly it is a round one, but in some inputs it is exactly what a house
 * with many divisors gets in part 1, which tells "at least" from "more than".
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final int PER_ELF = 10;

  /** The sum of elves' numbers that keeps the presents well within an int. */
  private static final int MOST = 50_000_000;

  /** The houses that get more than all before them are, at real sizes, multiples of this. */
  private static final int STRIDE = 2520;

  @Override
  public String generate(Choices choices) {
    int least = choices.between(1, 200);
    int sum = Math.min(MOST, choices.count(least, 10_000 * choices.between(290, 360)));
    return "" + PER_ELF * (choices.chance(0.3) ? nextDivisorSum(sum) : sum);
  }

  private static int nextDivisorSum(int sum) {
    int stride = sum < 10 * STRIDE ? 1 : STRIDE;
    int house = stride;
    while (divisorSum(house) < sum) {
      house += stride;
    }
    return divisorSum(house);
  }

  private static int divisorSum(int house) {
    int sum = 0;
    for (int elf = 1; elf * elf <= house; elf++) {
      if (house % elf == 0) {
        sum += elf * elf == house ? elf : elf + house / elf;
      }
    }
    return sum;
  }
}
