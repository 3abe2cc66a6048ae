package aoc.year2024;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.OptionalInt;

/**
 * Day 18: RAM Run.
 *
 * <p>Techniques: breadth-first search, binary search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does anything fall while you walk?</i>
 *
 * <p>No. Mark the first bytes as walls, and run a breadth-first search from corner to corner. The
 * coordinates include both ends, so the grid is one wider than the largest.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Once the way is cut, can it open again?</i>
 *
 * <p>Never, so a binary search over the number of fallen bytes finds the least that cuts it, with
 * about a dozen searches. The answer is the last of those bytes: mind that a count is one more than
 * an index.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  static final Parameter SIZE = Parameter.of("size", 71, "the cells along a side of the memory");
  static final Parameter BYTES = Parameter.of("bytes", 1024, "the bytes that fall in part 1");

  @Override
  public List<Example> examples() {
    // Two bytes leave the way down the left and along the bottom. The fourth completes a wall.
    return List.of(
        Example.of("1,0\n1,1\n2,0\n1,2\n0,1\n").with(SIZE, 3).with(BYTES, 2).part1(4).part2("1,2"));
  }

  @Override
  public Object part1(Input input) {
    int size = input.getInt(SIZE, 1, 1000);
    List<Point> bytes = parse(input, size);
    int fallen = Math.min(bytes.size(), input.getInt(BYTES, 0, Integer.MAX_VALUE));
    return stepsToExit(size, bytes.subList(0, fallen))
        .orElseThrow(() -> new BadInputException("no path leads to the exit"));
  }

  @Override
  public Object part2(Input input) {
    int size = input.getInt(SIZE, 1, 1000);
    List<Point> bytes = parse(input, size);
    int open = 0;
    int cut = bytes.size();
    if (stepsToExit(size, bytes).isPresent()) {
      throw new BadInputException("no byte cuts off the exit");
    }
    while (cut - open > 1) {
      int middle = (open + cut) / 2;
      if (stepsToExit(size, bytes.subList(0, middle)).isPresent()) {
        open = middle;
      } else {
        cut = middle;
      }
    }
    return bytes.get(cut - 1);
  }

  private static OptionalInt stepsToExit(int size, List<Point> fallen) {
    CharGrid grid = new CharGrid(size, size, '.');
    fallen.forEach(point -> grid.set(point, '#'));
    FramedGrid memory = FramedGrid.of(grid);
    int steps =
        memory.distancesFrom(memory.cell(Point.ORIGIN))[memory.cell(new Point(size - 1, size - 1))];
    return steps < 0 ? OptionalInt.empty() : OptionalInt.of(steps);
  }

  private static List<Point> parse(Input input, int size) {
    return input.trimmed().lines().stream()
        .map(line -> line.ints("{},{}", 0, size - 1))
        .map(xy -> new Point(xy[0], xy[1]))
        .toList();
  }
}
