package aoc.year2021;

import static java.util.Objects.requireNonNull;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * A square map of at least three basins. It starts as all nines, and the basins are dug outwards
 * from their low points, each place higher than the one that it was reached from. A place that
 * would join two basins stays a nine.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final char RIM = '9';

  /** The low point of each place that has been dug. */
  private final Map<Point, Point> lowPoints = new HashMap<>();

  private final Deque<Point> frontier = new ArrayDeque<>();

  @Override
  public String generate(Choices choices) {
    int side = choices.side(4, 100);
    CharGrid map = new CharGrid(side, side, RIM);
    choices.list(
        choices.count(3, choices.between(210, 250)),
        () -> {
          Point low = new Point(choices.between(0, side - 1), choices.between(0, side - 1));
          return dig(map, low, low, '0' + choices.between(0, choices.chance(0.2) ? 8 : 1));
        });
    choices.assume(frontier.size() >= 3);
    double steepRate = choices.rate(0.05);
    while (!frontier.isEmpty()) {
      Point from = frontier.remove();
      Point low = requireNonNull(lowPoints.get(from));
      for (Point next : map.neighbours(from)) {
        if (map.get(next) == RIM) {
          dig(map, next, low, map.get(from) + (choices.chance(steepRate) ? 2 : 1));
        }
      }
    }
    return map.toString();
  }

  /** Adds a place to the basin of a low point, and tells whether it could. */
  private boolean dig(CharGrid map, Point place, Point low, int height) {
    boolean fits =
        height < RIM
            && map.get(place) == RIM
            && place.neighbours().stream()
                .allMatch(next -> lowPoints.getOrDefault(next, low).equals(low));
    if (fits) {
      map.set(place, (char) height);
      lowPoints.put(place, low);
      frontier.add(place);
    }
    return fits;
  }
}
