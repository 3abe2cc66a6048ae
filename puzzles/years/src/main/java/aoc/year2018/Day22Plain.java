package aoc.year2018;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Day 22 with the toolkit's A*, in a cave that is mapped as far as the search goes. */
@AutoService(Day.class)
public final class Day22Plain extends Day {

  private enum Tool {
    NEITHER,
    TORCH,
    GEAR
  }

  /** What a rocky, a wet and a narrow region forbid. */
  private static final List<Tool> FORBIDDEN = List.of(Tool.NEITHER, Tool.TORCH, Tool.GEAR);

  private record State(Point at, Tool tool) {}

  @Override
  public Object part1(Input input) {
    return new Day22().part1(input);
  }

  @Override
  public Object part2(Input input) {
    Cave cave = Cave.withRockyTarget(input);
    return Search.aStar(
        new State(Point.ORIGIN, Tool.TORCH),
        new Survey(cave)::moves,
        state -> state.at().distance(cave.target()),
        new State(cave.target(), Tool.TORCH)::equals);
  }

  private static final class Survey {
    private final Cave cave;
    private final Budget budget = new Budget(2_000_000, "the target is too far away to search");

    /** The erosion levels known so far. No row is longer than the one above. */
    private final List<List<Integer>> rows = new ArrayList<>();

    Survey(Cave cave) {
      this.cave = cave;
    }

    void moves(State now, ObjLongConsumer<State> move) {
      budget.spend(1);
      for (Point next : now.at().neighbours()) {
        if (next.x() >= 0 && next.y() >= 0 && forbiddenAt(next) != now.tool()) {
          move.accept(new State(next, now.tool()), 1);
        }
      }
      for (Tool tool : Tool.values()) {
        if (tool != now.tool() && tool != forbiddenAt(now.at())) {
          move.accept(new State(now.at(), tool), Cave.SWITCH_MINUTES);
        }
      }
    }

    private Tool forbiddenAt(Point region) {
      if (region.y() >= rows.size() || region.x() >= rows.get(region.y()).size()) {
        extendTo(region);
      }
      return FORBIDDEN.get(rows.get(region.y()).get(region.x()) % Cave.TYPES);
    }

    private void extendTo(Point corner) {
      for (int y = 0; y <= corner.y(); y++) {
        if (y == rows.size()) {
          rows.add(new ArrayList<>());
        }
        List<Integer> row = rows.get(y);
        for (int x = row.size(); x <= corner.x(); x++) {
          budget.spend(1);
          row.add(
              cave.erosion(x, y, x == 0 ? 0 : row.get(x - 1), y == 0 ? 0 : rows.get(y - 1).get(x)));
        }
      }
    }
  }
}
