package aoc.year2016;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.year2016.Day11.Pair;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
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

  private static long fewestSteps(List<Pair> pairs) {
    State start = new State(0, pairs.stream().sorted().toList());
    Budget budget = new Budget(500_000, "the items can be arranged in too many ways");
    return Search.breadthFirst(
            List.of(start),
            state -> {
              budget.spend(1);
              return state.moves();
            })
        .costTo(State::isDone)
        .orElseThrow(Day11::stuck);
  }

  /** The pairs are sorted, so states that differ only in the elements' names are equal. */
  private record State(int elevator, List<Pair> pairs) {
    /** Every safe move of one item or two, to the floor above or below. */
    List<State> moves() {
      List<State> moves = new ArrayList<>();
      for (int to : List.of(elevator - 1, elevator + 1)) {
        if (to >= 0 && to < Day11.FLOORS) {
          for (State withOne : new State(to, pairs).fetching(elevator)) {
            moves.add(withOne);
            moves.addAll(withOne.fetching(elevator));
          }
        }
      }
      moves.removeIf(state -> !state.isSafe());
      return moves;
    }

    /** The ways to bring one more item from a floor to the elevator's. */
    private List<State> fetching(int from) {
      List<State> states = new ArrayList<>();
      for (int i = 0; i < pairs.size(); i++) {
        Pair pair = pairs.get(i);
        boolean isNew = i == 0 || !pair.equals(pairs.get(i - 1));
        if (isNew && pair.generator() == from) {
          states.add(with(i, new Pair(elevator, pair.chip())));
        }
        if (isNew && pair.chip() == from) {
          states.add(with(i, new Pair(pair.generator(), elevator)));
        }
      }
      return states;
    }

    private State with(int index, Pair moved) {
      List<Pair> changed = new ArrayList<>(pairs);
      changed.set(index, moved);
      Collections.sort(changed);
      return new State(elevator, changed);
    }

    boolean isSafe() {
      boolean[] hasGenerator = new boolean[Day11.FLOORS];
      pairs.forEach(pair -> hasGenerator[pair.generator()] = true);
      for (Pair pair : pairs) {
        if (pair.chip() != pair.generator() && hasGenerator[pair.chip()]) {
          return false;
        }
      }
      return true;
    }

    boolean isDone() {
      return pairs.stream().allMatch(new Pair(Day11.FLOORS - 1, Day11.FLOORS - 1)::equals);
    }
  }
}
