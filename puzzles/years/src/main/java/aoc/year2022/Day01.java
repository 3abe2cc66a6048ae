package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 1: Calorie Counting.
 *
 * <p>Techniques: parsing, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What tells you that one Elf's list has ended?</i>
 *
 * <p>Split the input at its empty lines, and sum each paragraph. If you read line by line, remember
 * that no empty line follows the last Elf.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What if you kept every sum, and not only the best?</i>
 *
 * <p>Sort the sums, and add the last three. Two Elves may carry the same amount, so do not keep the
 * sums in a set.
 */
@AutoService(Day.class)
public final class Day01 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("10\n20\n\n70\n\n5\n\n15\n25\n").part1(70).part2(70 + 40 + 30));
  }

  @Override
  public Object part1(Input input) {
    return carriedByTop(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return carriedByTop(input, 3);
  }

  private static long carriedByTop(Input input, int elves) {
    long[] loads =
        input.trimmed().paragraphs().stream()
            .mapToLong(
                items -> items.stream().mapToLong(item -> item.toInt(0, Integer.MAX_VALUE)).sum())
            .sorted()
            .toArray();
    if (loads.length < elves) {
      throw new BadInputException(
          "expected " + elves + " or more Elves, but found " + loads.length);
    }
    return Arrays.stream(loads, loads.length - elves, loads.length).sum();
  }
}
