package aoc.year2016;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.year2016.Assembunny.Mode;
import com.google.auto.service.AutoService;

/** Day 12, one instruction at a time. */
@AutoService(Day.class)
public final class Day12Plain extends Day {
  @Override
  public Object part1(Input input) {
    return Day12.computer(input, Mode.STEP_BY_STEP).result();
  }

  @Override
  public Object part2(Input input) {
    return Day12.computer(input, Mode.STEP_BY_STEP).with('c', 1).result();
  }
}
