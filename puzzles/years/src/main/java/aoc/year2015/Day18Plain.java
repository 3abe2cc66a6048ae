package aoc.year2015;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.function.Consumer;

/** Day 18, with the rules as the statement gives them. */
@AutoService(Day.class)
public final class Day18Plain extends Day {
  private static final Parameter STEPS = Day18.STEPS;

  @Override
  public Object part1(Input input) {
    return animate(input, grid -> {});
  }

  @Override
  public Object part2(Input input) {
    return animate(input, grid -> Day18.corners(grid).forEach(corner -> grid.set(corner, '#')));
  }

  private static int animate(Input input, Consumer<CharGrid> fault) {
    CharGrid grid = Day18.parse(input);
    fault.accept(grid);
    for (int step = input.getInt(STEPS, 0, 100_000); step > 0; step--) {
      CharGrid before = grid.copy();
      for (Point light : grid.points()) {
        long on = light.around().stream().filter(each -> before.get(each) == '#').count();
        grid.set(light, on == 3 || (on == 2 && before.get(light) == '#') ? '#' : '.');
      }
      fault.accept(grid);
    }
    return grid.count('#');
  }
}
