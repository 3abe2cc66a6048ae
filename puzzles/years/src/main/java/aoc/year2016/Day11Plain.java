package aoc.year2016;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/** Day 11 by a breadth-first search, with no estimate of what remains. */
@AutoService(Day.class)
public final class Day11Plain extends Day {
  @Override
  public Object part1(Input input) {
    return fewestSteps(Day11.parse(input, 0));
  }

  @Override
  public Object part2(Input input) {
    return fewestSteps(Day11.parse(input, 2));
  }

  private static long fewestSteps(Day11.State start) {
    Budget budget = new Budget(500_000, "the items can be arranged in too many ways");
    return Search.breadthFirst(
            List.of(start),
            state -> {
              budget.spend(1);
              return state.moves();
            })
        .costTo(Day11.State::isDone)
        .orElseThrow(Day11::stuck);
  }
}
