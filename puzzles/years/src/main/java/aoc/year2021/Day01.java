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
 * <p>Two windows in a row share all their depths but two: a+b+c is less than b+c+d exactly if a is
 * less than d. So no sum is needed.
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
