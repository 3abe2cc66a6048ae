package aoc.year2018;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/** Day 21 with every instruction interpreted, but for the division, which would take billions. */
@AutoService(Day.class)
public final class Day21Plain extends Day {
  @Override
  public Object part1(Input input) {
    return Day21.haltingValues(device(input), 1).get(0);
  }

  @Override
  public Object part2(Input input) {
    List<Long> values = Day21.haltingValues(device(input), Integer.MAX_VALUE);
    return values.get(values.size() - 1);
  }

  private static Device device(Input input) {
    return new Device(input, List.of(KnownLoop.QUOTIENT));
  }
}
