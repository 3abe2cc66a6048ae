package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.OptionalLong;

/**
 * Day 1: Report Repair.
 *
 * <p>Techniques: sorting, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Given one entry, what would its partner have to be?</i>
 *
 * <p>The wanted sum less that entry. So go through the entries, and look for each one's partner in
 * a set of those before it. That way no entry is paired with itself.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is left to find once you have chosen one of the three?</i>
 *
 * <p>A pair, with a smaller sum. So try each entry as the first, and look for such a pair among the
 * entries after it, so that none is used twice.
 *
 * <h2>The code</h2>
 *
 * <p>In a sorted list, a pair with a given sum is found by walking inwards from both ends.
 */
@AutoService(Day.class)
public final class Day01 extends Day {
  private static final int SUM = 2020;

  /** Small enough that the product of three fits a long. */
  private static final int LARGEST = 1_000_000;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1400\n333\n1010\n620\n87\n1600\n").part1(868000).part2(46353600));
  }

  @Override
  public Object part1(Input input) {
    return pairProduct(sortedEntries(input), 0, SUM)
        .orElseThrow(() -> new BadInputException("no two entries sum to " + SUM));
  }

  @Override
  public Object part2(Input input) {
    int[] entries = sortedEntries(input);
    for (int first = 0; first < entries.length; first++) {
      OptionalLong pair = pairProduct(entries, first + 1, SUM - entries[first]);
      if (pair.isPresent()) {
        return entries[first] * pair.getAsLong();
      }
    }
    throw new BadInputException("no three entries sum to " + SUM);
  }

  private static OptionalLong pairProduct(int[] entries, int from, int sum) {
    for (int low = from, high = entries.length - 1; low < high; ) {
      int excess = entries[low] + entries[high] - sum;
      if (excess == 0) {
        return OptionalLong.of((long) entries[low] * entries[high]);
      } else if (excess < 0) {
        low++;
      } else {
        high--;
      }
    }
    return OptionalLong.empty();
  }

  private static int[] sortedEntries(Input input) {
    return input.trimmed().lines().stream()
        .mapToInt(line -> line.toInt(-LARGEST, LARGEST))
        .sorted()
        .toArray();
  }
}
