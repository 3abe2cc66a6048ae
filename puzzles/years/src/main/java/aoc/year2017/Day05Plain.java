package aoc.year2017;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.function.IntUnaryOperator;

/** Day 5, one jump at a time. */
@AutoService(Day.class)
public final class Day05Plain extends Day {

  @Override
  public Object part1(Input input) {
    return jumps(input, offset -> offset + 1);
  }

  @Override
  public Object part2(Input input) {
    return jumps(input, offset -> offset >= 3 ? offset - 1 : offset + 1);
  }

  private static long jumps(Input input, IntUnaryOperator change) {
    int[] offsets = Day05.offsets(input);
    Budget budget = Day05.budget();
    long jumps = 0;
    for (int at = 0; at >= 0 && at < offsets.length; jumps++) {
      budget.spend(1);
      int offset = offsets[at];
      offsets[at] = change.applyAsInt(offset);
      at += offset;
    }
    return jumps;
  }
}
