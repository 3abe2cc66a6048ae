package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 3: Spiral Memory.
 *
 * <p>Techniques: closed form, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is special about the last number of each ring of the spiral?</i>
 *
 * <p>It is an odd square: ring r has four sides of 2r squares, and ends at the square of 2r + 1.
 * Find the first ring that reaches your number. The way home is r steps inwards, plus the steps
 * from your square to the middle of its side.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How quickly do the sums grow?</i>
 *
 * <p>So quickly that a few rings are enough, so walk the spiral and keep a map from coordinates to
 * values. The stretches between left turns are 1, 1, 2, 2, 3, 3 and so on steps long. A neighbour
 * that is not yet in the map counts as zero.
 */
@AutoService(Day.class)
public final class Day03 extends Day {

  @Override
  public List<Example> examples() {
    // 40 is the middle of the left side of ring 3, whose corners are 31, 37, 43 and 49.
    return List.of(Example.of("40\n").part1(3).part2(54));
  }

  @Override
  public Object part1(Input input) {
    int square = square(input);
    long ring = 0;
    while ((2 * ring + 1) * (2 * ring + 1) < square) {
      ring++;
    }
    long beforeLast = (2 * ring + 1) * (2 * ring + 1) - square;
    return ring == 0 ? 0 : ring + Math.abs(beforeLast % (2 * ring) - ring);
  }

  @Override
  public Object part2(Input input) {
    int limit = square(input);
    Map<Point, Long> written = new HashMap<>(Map.of(Point.ORIGIN, 1L));
    Point at = Point.ORIGIN;
    Direction heading = Direction.DOWN;
    long value = 1;
    while (value <= limit) {
      if (!written.containsKey(at.step(heading.turnLeft()))) {
        heading = heading.turnLeft();
      }
      at = at.step(heading);
      value = at.around().stream().mapToLong(each -> written.getOrDefault(each, 0L)).sum();
      written.put(at, value);
    }
    return value;
  }

  private static int square(Input input) {
    return input.trimmed().line().toInt(1, Integer.MAX_VALUE);
  }
}
