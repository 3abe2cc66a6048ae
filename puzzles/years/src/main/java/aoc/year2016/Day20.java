package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.years.Ranges;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 20: Firewall Rules.
 *
 * <p>Techniques: intervals, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What becomes easy once the ranges are sorted by their starts?</i>
 *
 * <p>Keep a candidate, which starts at zero, and go through the sorted ranges. If a range starts
 * above the candidate, the candidate is free. Otherwise move it just past that range's end, but
 * never backwards, since a range may lie inside an earlier one. The addresses do not fit a signed
 * 32-bit number.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How can you count the blocked addresses without counting any twice?</i>
 *
 * <p>Sort the ranges, and merge each into the one before if they overlap or touch. The sizes of the
 * merged ranges add up to the number that are blocked. Take that from the number of all addresses,
 * which is one more than the highest.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final long ADDRESSES = 1L << 32;

  private final Function<Input, List<Interval>> blockedRanges = shared(Day20::blocked);

  @Override
  public List<Example> examples() {
    // Only 41 to 49, and the last address, are allowed.
    return List.of(Example.of("50-4294967294\n11-40\n0-10\n20-30\n").part1(41).part2(10));
  }

  @Override
  public Object part1(Input input) {
    long lowest =
        blockedRanges.apply(input).stream()
            .filter(range -> range.contains(0))
            .mapToLong(Interval::size)
            .sum();
    if (lowest == ADDRESSES) {
      throw new BadInputException("every address is blocked");
    }
    return lowest;
  }

  @Override
  public Object part2(Input input) {
    return ADDRESSES - blockedRanges.apply(input).stream().mapToLong(Interval::size).sum();
  }

  private static List<Interval> blocked(Input input) {
    return Interval.merged(
        input.trimmed().lines().stream().map(line -> Ranges.parse(line, ADDRESSES - 1)).toList());
  }
}
