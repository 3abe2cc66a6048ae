package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A range of six-digit numbers. The statement does not say whether its ends belong to it, so
 * neither end is a password. But the range often starts just before one.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final int HIGHEST = 999_990;

  @Override
  public String generate(Choices choices) {
    int low = choices.between(111_111, 399_999);
    if (!choices.chance(0.5)) {
      low = Math.max(111_111, withDigitsSorted(low));
    }
    int high = Math.min(HIGHEST, low + choices.count(10, choices.between(400_000, 550_000)));
    while (low == withDigitsSorted(low)) {
      low--;
    }
    while (high == withDigitsSorted(high)) {
      high++;
    }
    return low + "-" + high;
  }

  private static int withDigitsSorted(int number) {
    return Integer.toString(number)
        .chars()
        .sorted()
        .reduce(0, (sorted, digit) -> 10 * sorted + digit - '0');
  }
}
