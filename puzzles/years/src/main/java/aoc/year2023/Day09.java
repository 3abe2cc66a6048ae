package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 9: Mirage Maintenance.
 *
 * <p>Techniques: recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How does a row's next value follow from that of its differences?</i>
 *
 * <p>It is the row's last number plus the next value of the differences, and 0 for a row of zeros.
 * Numbers can be negative, so a row that sums to zero need not be all zeros.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does a history look like in a mirror?</i>
 *
 * <p>The value before the first is the next value of the reversed history.
 *
 * <h2>The code</h2>
 *
 * <p>The next value is the sum of the last numbers of all the rows. Taking differences in place
 * leaves just those numbers behind.
 */
@AutoService(Day.class)
public final class Day09 extends Day {

  @Override
  public List<Example> examples() {
    // The squares of 2 to 6, and a line that falls by 4.
    return List.of(Example.of("4 9 16 25 36\n7 3 -1 -5 -9\n").part1(49 - 13).part2(1 + 11));
  }

  @Override
  public Object part1(Input input) {
    return histories(input).mapToLong(Day09::next).reduce(0, Math::addExact);
  }

  @Override
  public Object part2(Input input) {
    return histories(input).map(Day09::reversed).mapToLong(Day09::next).reduce(0, Math::addExact);
  }

  private static long next(long[] values) {
    for (int length = values.length - 1; length > 0; length--) {
      for (int i = 0; i < length; i++) {
        values[i] = Math.subtractExact(values[i + 1], values[i]);
      }
    }
    return Arrays.stream(values).reduce(0, Math::addExact);
  }

  private static long[] reversed(long[] values) {
    return IntStream.rangeClosed(1, values.length)
        .mapToLong(i -> values[values.length - i])
        .toArray();
  }

  private static Stream<long[]> histories(Input input) {
    return input.trimmed().lines().stream()
        .map(line -> line.words().stream().mapToLong(Line::toLong).toArray());
  }
}
