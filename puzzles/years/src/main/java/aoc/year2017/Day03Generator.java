package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.Map;

/**
 * The number of one square. It is often at or next to a corner of the spiral or the middle of a
 * side, or one of the sums that part 2 writes, which is not larger than itself.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final int REAL_LEAST = 260_000;

  @Override
  public String generate(Choices choices) {
    int least = choices.count(2, REAL_LEAST);
    int square = choices.between(least, least + least * 2 / 5);
    if (choices.chance(0.4)) {
      square = nearLandmark(choices, square);
    } else if (choices.chance(0.25)) {
      square = sumFrom(square);
    }
    return String.valueOf(square);
  }

  /** Ring r ends at (2r + 1)², and has a corner or the middle of a side every r squares. */
  private static int nearLandmark(Choices choices, int square) {
    int ring = (int) (StrictMath.sqrt(square - 1) + 1) / 2;
    int end = (2 * ring + 1) * (2 * ring + 1);
    return end - ring * choices.between(0, 7) + choices.between(-1, 1);
  }

  private static int sumFrom(int least) {
    Map<Point, Integer> sums = new HashMap<>(Map.of(Point.ORIGIN, 1));
    Point at = Point.ORIGIN;
    Direction way = Direction.DOWN;
    int sum = 1;
    while (sum < least) {
      way = sums.containsKey(at.step(way.turnLeft())) ? way : way.turnLeft();
      at = at.step(way);
      sum = at.around().stream().mapToInt(near -> sums.getOrDefault(near, 0)).sum();
      sums.put(at, sum);
    }
    return sum;
  }
}
