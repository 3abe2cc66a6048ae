package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 19: An Elephant Named Joseph.
 *
 * <p>Part 1 is the Josephus problem. The first elf wins when the circle is a power of two, and each
 * further elf moves the win on by two. In part 2 the last elf wins when the circle is a power of
 * three. Each further elf moves the win on by one until the circle has doubled, and then by two.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  @Override
  public List<Example> examples() {
    // 22 is 16 + 6 in part 1, and 9 + 9 + 4 in part 2.
    return List.of(Example.of("22\n").part1(13).part2(17));
  }

  @Override
  public Object part1(Input input) {
    long elves = parse(input);
    return 1 + 2 * (elves - Long.highestOneBit(elves));
  }

  @Override
  public Object part2(Input input) {
    long elves = parse(input);
    long power = 1;
    while (3 * power < elves) {
      power *= 3;
    }
    return elves == 1 ? 1 : elves - power + Math.max(0, elves - 2 * power);
  }

  private static long parse(Input input) {
    return input.trimmed().line().toLong(1, Long.MAX_VALUE / 4);
  }
}
