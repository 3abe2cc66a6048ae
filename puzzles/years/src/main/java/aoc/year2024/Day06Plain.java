package aoc.year2024;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Day 6, step by step: with each new obstruction, the guard walks from her start again. */
@AutoService(Day.class)
public final class Day06Plain extends Day {
  @Override
  public Object part1(Input input) {
    return visited(Day06.parse(input)).size();
  }

  @Override
  public Object part2(Input input) {
    CharGrid grid = Day06.parse(input);
    Point start = grid.find('^');
    int loops = 0;
    for (Point point : visited(grid)) {
      if (!point.equals(start)) {
        grid.set(point, '#');
        loops += leaves(grid, start, passed -> {}) ? 0 : 1;
        grid.set(point, '.');
      }
    }
    return loops;
  }

  private static Set<Point> visited(CharGrid grid) {
    Set<Point> visited = new HashSet<>();
    if (!leaves(grid, grid.find('^'), visited::add)) {
      throw new BadInputException("the guard never leaves the map");
    }
    return visited;
  }

  /** A guard who makes more moves than there are cells and headings has repeated herself. */
  private static boolean leaves(CharGrid grid, Point start, Consumer<Point> visit) {
    Point guard = start;
    Direction heading = Direction.UP;
    for (int moves = 4 * grid.width() * grid.height(); moves > 0 && grid.contains(guard); moves--) {
      visit.accept(guard);
      if (grid.get(guard.step(heading)) == '#') {
        heading = heading.turnRight();
      } else {
        guard = guard.step(heading);
      }
    }
    return !grid.contains(guard);
  }
}
