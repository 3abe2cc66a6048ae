package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 14: Regolith Reservoir.
 *
 * <p>Techniques: simulation, depth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>When do you know that a unit will never come to rest?</i>
 *
 * <p>As soon as it is below the lowest rock. Put the rock in a set or a grid, remembering that a
 * line may be given from either end. Drop the units one by one, and add each to the obstacles where
 * it stops.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does a unit's path first differ from that of the one before?</i>
 *
 * <p>Only at that one's last step. So keep the path as a stack, and let the next unit start from
 * there; every tile is then entered once. The floor is a test of y, and the heap spreads as far to
 * each side as it is deep. Count the unit that blocks the source.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  private static final int SOURCE_X = 500;
  private static final int DEEPEST = 2000;
  private static final char AIR = '.';

  /** The units at rest when one first falls below all rock (-1 if none does), and in the end. */
  private record Sand(int beforeAbyss, int total) {}

  private final Function<Input, Sand> sand = shared(Day14::pour);

  @Override
  public List<Example> examples() {
    // One unit rests on the ledge. Later the rows hold 1, 3, 5 - 3 and 7 - 1 units.
    return List.of(Example.of("499,2 -> 501,2\n").part1(1).part2(12));
  }

  @Override
  public Object part1(Input input) {
    int units = sand.apply(input).beforeAbyss();
    if (units < 0) {
      throw new BadInputException("the source is blocked before any sand flows into the abyss");
    }
    return units;
  }

  @Override
  public Object part2(Input input) {
    return sand.apply(input).total();
  }

  private static Sand pour(Input input) {
    CharGrid cave = cave(input);
    int[] path = new int[cave.height()];
    path[0] = cave.width() / 2;
    if (cave.get(path[0], 0) != AIR) {
      throw new BadInputException("rock covers the source");
    }
    int beforeAbyss = -1;
    int resting = 0;
    for (int y = 0; y >= 0; ) {
      if (y == cave.height() - 1 && beforeAbyss < 0) {
        beforeAbyss = resting;
      }
      int x = path[y];
      if (cave.get(x, y + 1) == AIR) {
        path[++y] = x;
      } else if (cave.get(x - 1, y + 1) == AIR) {
        path[++y] = x - 1;
      } else if (cave.get(x + 1, y + 1) == AIR) {
        path[++y] = x + 1;
      } else {
        cave.set(x, y--, 'o');
        resting++;
      }
    }
    return new Sand(beforeAbyss, resting);
  }

  /** The rows above the floor, as far to each side of the source as sand can get. */
  private static CharGrid cave(Input input) {
    List<List<Point>> paths = input.trimmed().lines().stream().map(Day14::path).toList();
    int floor =
        2
            + paths.stream()
                .flatMap(List::stream)
                .mapToInt(Point::y)
                .max()
                .orElseThrow(
                    () -> new BadInputException("expected paths of rock, but found nothing"));
    CharGrid cave = new CharGrid(2 * floor + 1, floor, AIR);
    int shift = floor - SOURCE_X;
    for (List<Point> path : paths) {
      Point from = path.get(0);
      for (Point to : path) {
        int left = Math.max(0, Math.min(from.x(), to.x()) + shift);
        int right = Math.min(cave.width() - 1, Math.max(from.x(), to.x()) + shift);
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
          for (int x = left; x <= right; x++) {
            cave.set(x, y, '#');
          }
        }
        from = to;
      }
    }
    return cave;
  }

  private static List<Point> path(Line line) {
    List<Point> path = new ArrayList<>();
    for (Line corner : line.split(" -> ")) {
      List<Line> fields = corner.fields("{},{}");
      Point point = new Point(fields.get(0).toInt(0, 1_000_000), fields.get(1).toInt(0, DEEPEST));
      Point last = path.isEmpty() ? point : path.get(path.size() - 1);
      if (last.x() != point.x() && last.y() != point.y()) {
        throw corner.expected("a point in line with " + last);
      }
      path.add(point);
    }
    return path;
  }
}
