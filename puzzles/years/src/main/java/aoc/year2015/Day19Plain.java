package aoc.year2015;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/** Day 19 by a breadth-first search from e, which only short medicines allow. */
@AutoService(Day.class)
public final class Day19Plain extends Day {
  private static final int LONGEST = 12;

  @Override
  public Object part1(Input input) {
    return new Day19().part1(input);
  }

  @Override
  public Object part2(Input input) {
    Day19.Plant plant = Day19.parse(input);
    int length = plant.medicine().length();
    if (length > LONGEST
        || plant.replacements().stream()
            .anyMatch(each -> each.to().length() < each.from().length())) {
      throw new DeclinedException(
          "it needs a medicine of at most "
              + LONGEST
              + " letters, and no replacement that shortens");
    }
    Budget budget = new Budget(200_000, "the replacements make too many molecules");
    return Search.breadthFirst(
            List.of(Day19.ELECTRON),
            molecule -> {
              budget.spend(1);
              return plant.successors(molecule).stream()
                  .filter(next -> next.length() <= length)
                  .toList();
            })
        .costTo(plant.medicine()::equals)
        .orElseThrow(Day19::unreachable);
  }
}
