package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 1: Sonar Sweep.
 *
 * <p>Techniques: sliding window.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Are you comparing numbers, or text?</i>
 *
 * <p>Turn the lines into numbers first, since as text 1000 comes before 999. Then compare each
 * depth, from the second on, with the one before it.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do two windows in a row have in common?</i>
 *
 * <p>They share all their depths but two: a + b + c is less than b + c + d exactly if a is less
 * than d. So compare each depth with the one three places back, and no sum is needed.
 */
@AutoService(Day.class)
public final class Day01 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("5\n7\n6\n9\n4\n8\n10\n").part1(4).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return increases(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return increases(input, 3);
  }

  private static long increases(Input input, int window) {
    long[] depths = input.trimmed().lines().stream().mapToLong(Line::toLong).toArray();
    return IntStream.range(window, depths.length)
        .filter(i -> depths[i] > depths[i - window])
        .count();
  }
}
