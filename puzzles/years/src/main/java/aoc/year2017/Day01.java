package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 1: Inverse Captcha.
 *
 * <p>Techniques: modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which digit comes after the last one?</i>
 *
 * <p>The first, so compare the digit at index i with the one at the remainder of i + 1 by the
 * length. Strip the line break first, and add a digit's value, not its character code.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What changes, apart from how far ahead you look?</i>
 *
 * <p>Nothing: look half the length ahead, and take the remainder by the length. Every match is then
 * found from both of its ends, and counts both times.
 */
@AutoService(Day.class)
public final class Day01 extends Day {

  @Override
  public List<Example> examples() {
    // Neighbours: 7 7 and the last 3 with the first. Three apart: the 7s at indexes 1 and 4, both
    // ways.
    return List.of(Example.of("377573\n").part1(10).part2(14));
  }

  @Override
  public Object part1(Input input) {
    return sumOfMatches(digits(input), 1);
  }

  @Override
  public Object part2(Input input) {
    String digits = digits(input);
    if (digits.length() % 2 != 0) {
      throw input.trimmed().line().expected("an even number of digits");
    }
    return sumOfMatches(digits, digits.length() / 2);
  }

  private static int sumOfMatches(String digits, int ahead) {
    return IntStream.range(0, digits.length())
        .filter(i -> digits.charAt(i) == digits.charAt((i + ahead) % digits.length()))
        .map(i -> digits.charAt(i) - '0')
        .sum();
  }

  private static String digits(Input input) {
    return input.trimmed().line().only("0123456789");
  }
}
