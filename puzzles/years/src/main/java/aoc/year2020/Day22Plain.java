package aoc.year2020;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Day 22 exactly as the rules have it, every game played out: the oracle for {@link Day22}. */
@AutoService(Day.class)
public final class Day22Plain extends Day {
  /** A round here costs about as much as this many of the fast engine's. */
  private static final int ROUND_COST = 10;

  private record Ending(boolean firstWins, boolean byRepetition, List<Integer> deck) {}

  @Override
  public Object part1(Input input) {
    return answer(input, false);
  }

  @Override
  public Object part2(Input input) {
    return answer(input, true);
  }

  private static long answer(Input input, boolean recursive) {
    List<List<Integer>> decks = Day22.deal(input);
    Ending ending = play(decks.get(0), decks.get(1), recursive, Day22.budget());
    return ending.byRepetition()
        ? Day22.repetition(ending.deck(), recursive)
        : Day22.score(ending.deck());
  }

  private static Ending play(
      List<Integer> firstCards, List<Integer> secondCards, boolean recursive, Budget budget) {
    List<Integer> first = new ArrayList<>(firstCards);
    List<Integer> second = new ArrayList<>(secondCards);
    Set<List<List<Integer>>> history = new HashSet<>();
    while (!first.isEmpty() && !second.isEmpty()) {
      if (!history.add(List.of(List.copyOf(first), List.copyOf(second)))) {
        return new Ending(true, true, first);
      }
      budget.spend(ROUND_COST);
      int a = first.remove(0);
      int b = second.remove(0);
      boolean recurse = recursive && a <= first.size() && b <= second.size();
      if (recurse
          ? play(first.subList(0, a), second.subList(0, b), true, budget).firstWins()
          : a > b) {
        first.addAll(List.of(a, b));
      } else {
        second.addAll(List.of(b, a));
      }
    }
    return new Ending(second.isEmpty(), false, second.isEmpty() ? first : second);
  }
}
