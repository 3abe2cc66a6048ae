package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * Day 7: The Treachery of Whales.
 *
 * <p>Techniques: closed form, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If the meeting point moves one to the right, who pays more and who pays less?</i>
 *
 * <p>Each crab on the left pays one more, and each on the right one less. So the best point has as
 * many on either side: it is the median, the middle of the sorted positions. Trying every position
 * works too.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is 1 + 2 + ... + d, without a loop?</i>
 *
 * <p>It is d * (d + 1) / 2, which makes it cheap to try every position, including those with no
 * crab. Fewer will do: the squares alone are least at the mean, and the other term moves that by at
 * most a half. Try the positions on both sides of the mean, as rounding it can give the wrong one.
 */
@AutoService(Day.class)
public final class Day07 extends Day {

  @Override
  public List<Example> examples() {
    // The crabs meet at 2, and then at 5.
    return List.of(
        Example.of("9,0,13,2,1\n").part1(7 + 2 + 11 + 0 + 1).part2(10 + 15 + 36 + 6 + 10));
  }

  @Override
  public Object part1(Input input) {
    long[] crabs = parse(input);
    Arrays.sort(crabs);
    return fuel(crabs, crabs[crabs.length / 2], distance -> distance);
  }

  @Override
  public Object part2(Input input) {
    long[] crabs = parse(input);
    long mean = Arrays.stream(crabs).sum() / crabs.length;
    return LongStream.rangeClosed(mean - 1, mean + 2)
        .map(target -> fuel(crabs, target, distance -> distance * (distance + 1) / 2))
        .min();
  }

  private static long fuel(long[] crabs, long target, LongUnaryOperator cost) {
    return Arrays.stream(crabs)
        .map(crab -> cost.applyAsLong(Math.abs(crab - target)))
        .reduce(0, Math::addExact);
  }

  private static long[] parse(Input input) {
    return input.trimmed().line().split(",").stream()
        .mapToLong(crab -> crab.toInt(0, Integer.MAX_VALUE))
        .toArray();
  }
}
