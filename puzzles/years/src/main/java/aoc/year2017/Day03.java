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
 * <p>Ring r of the spiral has four sides of 2r squares and ends at square (2r + 1)². The way home
 * is r steps inwards, plus the steps to the middle of the side. The sums of part 2 grow so quickly
 * that a walk of a few rings finds the answer.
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
