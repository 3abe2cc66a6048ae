package aoc.year2018;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * Day 15 with two searches for each move: one chooses the square in range, the other the step
 * towards it.
 */
@AutoService(Day.class)
public final class Day15Plain extends Day {

  @Override
  public Object part1(Input input) {
    return Combat.outcome(input, Day15Plain::step);
  }

  @Override
  public Object part2(Input input) {
    return Combat.outcomeWithoutLosses(input, Day15Plain::step);
  }

  private static int step(Combat combat, Combat.Unit unit) {
    return nearest(combat, unit.square, square -> combat.isInRange(unit, square))
        .flatMap(goal -> nearest(combat, goal, open(combat, unit.square)::contains))
        .orElse(unit.square);
  }

  /** The nearest wanted square, with ties broken in reading order. */
  private static Optional<Integer> nearest(Combat combat, int start, Predicate<Integer> wanted) {
    Search<Integer> search = Search.breadthFirst(List.of(start), square -> open(combat, square));
    OptionalLong distance = search.costTo(wanted);
    return distance.isEmpty()
        ? Optional.empty()
        : search.costsUpTo(distance.getAsLong()).keySet().stream()
            .filter(wanted)
            .min(Comparator.naturalOrder());
  }

  private static List<Integer> open(Combat combat, int square) {
    List<Integer> open = new ArrayList<>();
    for (int step : combat.steps) {
      if (combat.squares[square + step] == Combat.OPEN) {
        open.add(square + step);
      }
    }
    return open;
  }
}
