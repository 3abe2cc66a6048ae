package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.years.Ranges;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 2: Gift Shop.
 *
 * <p>Techniques: closed form, inclusion-exclusion, intervals.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which are fewer: the IDs in the ranges, or the numbers that could be a first half?</i>
 *
 * <p>The halves are, as real IDs have at most ten digits. Write each half twice, and add the result
 * if it lies in a range, in 64 bits. Comparing the two halves of every ID in the ranges works too,
 * only more slowly.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>In how many ways can one ID be made of a repeated block?</i>
 *
 * <p>There may be several: 777777 repeats 7, 77 and 777, and must count once. So build the IDs from
 * every block and every number of repeats from two up, and collect those in the ranges in a set
 * before adding them.
 *
 * <h2>The code</h2>
 *
 * <p>A repeated block is a multiple: 474747 is 47 times 10101. So the IDs in a range with a given
 * length and block length are evenly spaced, and a formula gives their sum. To count just once,
 * each ID is credited to its shortest block only.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private static final int MOST_DIGITS = 18;

  @Override
  public List<Example> examples() {
    // 33 and 44, and 2020 and 2121, are doubled. 555 is tripled.
    return List.of(Example.of("30-50,540-560,2000-2200\n").part1(4218).part2(4773));
  }

  @Override
  public Object part1(Input input) {
    long sum = 0;
    for (Interval range : parse(input)) {
      for (int digits = 2; digits <= MOST_DIGITS; digits += 2) {
        sum = Math.addExact(sum, sumOfRepeats(range, digits, digits / 2));
      }
    }
    return sum;
  }

  @Override
  public Object part2(Input input) {
    long sum = 0;
    for (Interval range : parse(input)) {
      for (int digits = 2; digits <= MOST_DIGITS; digits++) {
        sum = Math.addExact(sum, sumOverBlocks(range, digits, digits));
      }
    }
    return sum;
  }

  /** Sums the IDs whose shortest block goes evenly, and more than once, into a length. */
  private static long sumOverBlocks(Interval range, int digits, int length) {
    long sum = 0;
    for (int block = 1; block < length; block++) {
      if (length % block == 0) {
        sum =
            Math.addExact(
                sum, sumOfRepeats(range, digits, block) - sumOverBlocks(range, digits, block));
      }
    }
    return sum;
  }

  /** Sums the IDs of so many digits that repeat a block of some length. */
  private static long sumOfRepeats(Interval range, int digits, int block) {
    long factor = (powerOfTen(digits) - 1) / (powerOfTen(block) - 1);
    Interval blocks =
        new Interval(powerOfTen(block - 1), powerOfTen(block) - 1)
            .intersection(
                new Interval((range.first() + factor - 1) / factor, range.last() / factor));
    return Math.multiplyExact(factor, (blocks.first() + blocks.last()) * blocks.size() / 2);
  }

  private static long powerOfTen(int exponent) {
    return exponent == 0 ? 1 : 10 * powerOfTen(exponent - 1);
  }

  /** The ranges may be wrapped after a comma. An ID that is in two of them is still one ID. */
  private static List<Interval> parse(Input input) {
    List<Interval> ranges = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      Line list = line.text().endsWith(",") ? line.slice(0, line.length() - 1) : line;
      list.split(",")
          .forEach(range -> ranges.add(Ranges.parse(range, powerOfTen(MOST_DIGITS) - 1)));
    }
    return Interval.merged(ranges);
  }
}
