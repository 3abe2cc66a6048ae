package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * Day 9: Encoding Error.
 *
 * <p>Techniques: sliding window, brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which numbers may be used for the sum, as you move down the list?</i>
 *
 * <p>Only the few just before the number at hand, so the window moves along with you. It is small
 * enough to try every pair in it, but never a number with itself. The later numbers need 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If the sum of a run is too small, which end should move? And if it is too large?</i>
 *
 * <p>No number is negative, so a run's sum grows when its end advances and shrinks when its start
 * does. One pass with those two indexes finds the run, which must have at least two numbers. Then
 * add its least and greatest, which need not be its first and last.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final Parameter PREAMBLE =
      Parameter.of("preamble", 25, "How many earlier numbers a sum may use.");

  /** Two of these still add up within a long. */
  private static final long LARGEST = Long.MAX_VALUE / 2;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("2\n5\n9\n11\n14\n25\n34\n").with(PREAMBLE, 3).part1(34).part2(23));
  }

  @Override
  public Object part1(Input input) {
    return firstInvalid(numbers(input), input);
  }

  @Override
  public Object part2(Input input) {
    long[] numbers = numbers(input);
    long target = firstInvalid(numbers, input);
    long sum = 0;
    for (int start = 0, end = 0; end < numbers.length; end++) {
      sum += numbers[end];
      while (sum > target) {
        sum -= numbers[start++];
      }
      if (sum == target && end > start) {
        LongSummaryStatistics run = Arrays.stream(numbers, start, end + 1).summaryStatistics();
        return run.getMin() + run.getMax();
      }
    }
    throw new BadInputException("no run of two or more numbers sums to " + target);
  }

  private static long firstInvalid(long[] numbers, Input input) {
    int preamble = input.getInt(PREAMBLE, 2, 1000);
    for (int at = preamble; at < numbers.length; at++) {
      if (!isSumOfTwo(numbers, at - preamble, at)) {
        return numbers[at];
      }
    }
    throw new BadInputException(
        "every number after the first " + preamble + " is a sum of two before it");
  }

  private static boolean isSumOfTwo(long[] numbers, int from, int at) {
    for (int i = from; i < at; i++) {
      for (int j = i + 1; j < at; j++) {
        if (numbers[i] + numbers[j] == numbers[at] && numbers[i] != numbers[j]) {
          return true;
        }
      }
    }
    return false;
  }

  private static long[] numbers(Input input) {
    return input.trimmed().lines().stream().mapToLong(line -> line.toLong(0, LARGEST)).toArray();
  }
}
