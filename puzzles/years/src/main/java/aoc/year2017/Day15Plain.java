package aoc.year2017;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;

/** Day 15, one value at a time. */
@AutoService(Day.class)
public final class Day15Plain extends Day {
  private static final Parameter PAIRS = Day15.PAIRS;

  @Override
  public Object part1(Input input) {
    return judge(input, 1, 1);
  }

  @Override
  public Object part2(Input input) {
    return judge(input, 4, 8);
  }

  private static int judge(Input input, int multipleA, int multipleB) {
    long a = Day15.generator(input, 0).value();
    long b = Day15.generator(input, 1).value();
    int matches = 0;
    for (int left = input.getInt(PAIRS, 0, Day15.MOST_PAIRS); left > 0; left--) {
      a = next(a, Day15.FACTOR_A, multipleA);
      b = next(b, Day15.FACTOR_B, multipleB);
      matches += a % 65_536 == b % 65_536 ? 1 : 0;
    }
    return matches;
  }

  private static long next(long previous, int factor, int multiple) {
    long value = previous;
    do {
      value = value * factor % Duelist.MODULUS;
    } while ((int) value % multiple != 0);
    return value;
  }
}
