package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 15: Warehouse Woes.
 *
 * <p>One rule serves both warehouses. Gather all that a move would push: what is ahead of the
 * robot, what is ahead of that, and the other half of each wide box. If a wall is ahead of any of
 * it, nothing moves. Otherwise all of it does, the farthest first.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  private static final String ARROWS = "^>v<";

  @Override
  public List<Example> examples() {
    // The narrow box goes right once and stops at the wall. The wide one starts at column 4 and
    // goes right once too, as the robot needs a step to reach it.
    return List.of(Example.of("#####\n#@O.#\n#...#\n#####\n\n>>\nv<\n").part1(103).part2(105));
  }

  @Override
  public Object part1(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    return run(CharGrid.of(sections.get(0), "#.O@"), sections.get(1));
  }

  @Override
  public Object part2(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    String narrow = CharGrid.of(sections.get(0), "#.O@").toString();
    String wide =
        narrow.replace("#", "##").replace(".", "..").replace("O", "[]").replace("@", "@.");
    return run(CharGrid.of(wide.lines().toList()), sections.get(1));
  }

  private static long run(CharGrid grid, List<Line> moves) {
    FramedGrid map = FramedGrid.of(grid);
    int[] steps = map.steps();
    int[] pushed = new int[map.cells().length];
    int robot = map.cell(grid.find('@'));
    for (Line line : moves) {
      for (char arrow : line.only(ARROWS).toCharArray()) {
        robot = move(map, robot, steps[ARROWS.indexOf(arrow)], pushed);
      }
    }
    long coordinates = 0;
    for (int cell = 0; cell < map.cells().length; cell++) {
      if (map.cells()[cell] == 'O' || map.cells()[cell] == '[') {
        Point box = map.point(cell);
        coordinates += 100L * box.y() + box.x();
      }
    }
    return coordinates;
  }

  /** Gives the robot's new cell. {@code pushed} is room for the cells that move, nearest first. */
  private static int move(FramedGrid map, int robot, int step, int[] pushed) {
    char[] cells = map.cells();
    int count = 0;
    pushed[count++] = robot;
    for (int i = 0; i < count; i++) {
      int ahead = pushed[i] + step;
      if (!map.isOpen(ahead)) {
        return robot;
      }
      if (Math.abs(step) > 1 && (cells[ahead] == '[' || cells[ahead] == ']')) {
        int rightHalf = cells[ahead] == '[' ? ahead + 1 : ahead;
        // Each row is gathered from left to right, so a box that is met twice was the last added.
        if (pushed[count - 1] != rightHalf) {
          pushed[count++] = rightHalf - 1;
          pushed[count++] = rightHalf;
        }
      } else if (cells[ahead] != '.') {
        pushed[count++] = ahead;
      }
    }
    for (int i = count - 1; i >= 0; i--) {
      cells[pushed[i] + step] = cells[pushed[i]];
      cells[pushed[i]] = '.';
    }
    return robot + step;
  }
}
