package aoc.year2022;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * Day 16 minute by minute, keeping the most pressure for every position and set of open valves.
 * Nothing is pruned.
 */
@AutoService(Day.class)
public final class Day16Plain extends Day {
  private record State(int at, int opened) {}

  @Override
  public Object part1(Input input) {
    return Collections.max(bestBySet(Volcano.parse(input), Day16.MINUTES_ALONE).values());
  }

  @Override
  public Object part2(Input input) {
    Map<Integer, Integer> best = bestBySet(Volcano.parse(input), Day16.MINUTES_IN_PAIR);
    int[] sets = best.keySet().stream().mapToInt(Integer::intValue).toArray();
    int most = 0;
    for (int mine : sets) {
      for (int elephants : sets) {
        if ((mine & elephants) == 0) {
          most = Math.max(most, best.getOrDefault(mine, 0) + best.getOrDefault(elephants, 0));
        }
      }
    }
    return most;
  }

  private static Map<Integer, Integer> bestBySet(Volcano volcano, int minutes) {
    Budget budget = new Budget(10_000_000, "there are too many ways to open the valves");
    Map<State, Integer> states = Map.of(new State(volcano.start(), 0), 0);
    for (int minute = 1; minute <= minutes; minute++) {
      budget.spend(states.size());
      int left = minutes - minute;
      Map<State, Integer> next = new HashMap<>(states);
      states.forEach(
          (state, pressure) -> {
            int at = state.at();
            volcano
                .tunnels()
                .get(at)
                .forEach(to -> next.merge(new State(to, state.opened()), pressure, Math::max));
            if (at < volcano.flows().length && (state.opened() & (1 << at)) == 0) {
              next.merge(
                  new State(at, state.opened() | (1 << at)),
                  pressure + left * volcano.flows()[at],
                  Math::max);
            }
          });
      states = next;
    }
    Map<Integer, Integer> best = new HashMap<>();
    states.forEach((state, pressure) -> best.merge(state.opened(), pressure, Math::max));
    return best;
  }
}
