package aoc.year2024;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.stream.IntStream;

/** Day 14, looking for the picture at every second until the robots are back at their starts. */
@AutoService(Day.class)
public final class Day14Plain extends Day {
  private static final Parameter WIDTH = Day14.WIDTH;
  private static final Parameter HEIGHT = Day14.HEIGHT;

  @Override
  public Object part1(Input input) {
    return Day14.safetyFactor(Day14.parse(input));
  }

  @Override
  public Object part2(Input input) {
    Day14.Robots robots = Day14.parse(input);
    return IntStream.range(0, input.getInt(WIDTH) * input.getInt(HEIGHT))
        .filter(robots::showPicture)
        .findFirst()
        .orElseThrow(() -> new DeclinedException("the robots never form a solid picture"));
  }
}
