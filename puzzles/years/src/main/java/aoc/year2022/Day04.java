package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 4: Camp Cleanup.
 *
 * <p>Techniques: intervals.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you tell from the four ends alone?</i>
 *
 * <p>One range contains another if it starts no later and ends no earlier. Test both ways round,
 * count a pair of equal ranges once, and compare the ends as numbers, not as texts.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>When do two ranges share nothing?</i>
 *
 * <p>Only when one ends before the other starts. Put differently, they overlap if the later of the
 * starts is at most the earlier of the ends.
 *
 * <h2>The code</h2>
 *
 * <p>One range contains another exactly if their intersection is one of the two.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private record Pair(Interval first, Interval second) {
    boolean isNested() {
      Interval both = first.intersection(second);
      return both.equals(first) || both.equals(second);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("10-20,12-13\n1-5,5-9\n30-31,32-40\n7-7,1-7\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return pairs(input).filter(Pair::isNested).count();
  }

  @Override
  public Object part2(Input input) {
    return pairs(input).filter(pair -> pair.first().overlaps(pair.second())).count();
  }

  private static Stream<Pair> pairs(Input input) {
    return input.trimmed().lines().stream().map(Day04::pair);
  }

  private static Pair pair(Line line) {
    int[] ends = line.ints("{}-{},{}-{}", 0, Integer.MAX_VALUE);
    if (ends[0] > ends[1] || ends[2] > ends[3]) {
      throw line.expected("ranges with the smaller number first");
    }
    return new Pair(new Interval(ends[0], ends[1]), new Interval(ends[2], ends[3]));
  }
}
