package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Numbers;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A square of asteroids, small and dense or large and sparse, with one best place for the station.
 * A map that has no 200th asteroid to vaporise sets a lower bet.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final int BET = 200;

  /** Keeps even a dense map within what the bundled solver compares. */
  private static final int WIDEST = 60;

  @Override
  public String generate(Choices choices) {
    int realSide = choices.between(21, 42);
    double density = choices.between(320, 380) / (double) (realSide * realSide);
    int side = Math.min(WIDEST, choices.side(3, realSide));
    CharGrid map =
        choices.until(
            () ->
                choices.grid(side, side, () -> choices.chance(Math.min(0.78, density)) ? '#' : '.'),
            Day10Generator::hasOneBestPlace);
    int targets = map.count('#') - 1;
    if (targets < BET) {
      choices.set(Day10.BET, choices.between(1, targets));
    }
    return map.toString();
  }

  private static boolean hasOneBestPlace(CharGrid map) {
    List<Point> asteroids = map.findAll('#');
    List<Integer> detected =
        asteroids.stream().map(station -> linesOfSight(station, asteroids)).toList();
    return asteroids.size() > 1 && Collections.frequency(detected, Collections.max(detected)) == 1;
  }

  private static int linesOfSight(Point station, List<Point> asteroids) {
    Set<Point> lines = new HashSet<>();
    for (Point asteroid : asteroids) {
      Point offset = asteroid.minus(station);
      int steps = (int) Numbers.gcd(offset.x(), offset.y());
      if (steps > 0) {
        lines.add(new Point(offset.x() / steps, offset.y() / steps));
      }
    }
    return lines.size();
  }
}
