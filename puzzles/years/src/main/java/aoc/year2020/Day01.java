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
 * <p>In a sorted list, a pair with a given sum is found by walking inwards from both ends. A triple
 * is one entry plus a pair from those after it, so no entry is used twice.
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
