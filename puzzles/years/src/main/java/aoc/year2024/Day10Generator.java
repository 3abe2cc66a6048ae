package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A square of heights. Paths wander over it, up to 9 and down to 0 by turns. They branch off from
 * each other and join again, so that many trails share a summit. What is left over gets any height.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final char FREE = '.';

  @Override
  public String generate(Choices choices) {
    int side = choices.side(4, choices.between(45, 60));
    CharGrid map = new CharGrid(side, side, FREE);
    choices.list(choices.count(1, 1200), () -> wander(choices, map));
    choices.each(
        map.findAll(FREE),
        place -> {
          map.set(place, choices.pick(Names.DIGITS));
          return place;
        });
    return map.toString();
  }

  private static Point wander(Choices choices, CharGrid map) {
    Point at = Places.any(choices, map);
    if (map.get(at) == FREE) {
      map.set(at, '0');
    }
    int slope = choices.chance(0.5) ? -1 : 1;
    for (int steps = choices.between(9, 27); steps > 0; steps--) {
      slope = map.get(at) == '0' ? 1 : map.get(at) == '9' ? -1 : slope;
      char height = (char) (map.get(at) + slope);
      List<Point> ways =
          at.neighbours().stream()
              .filter(next -> map.get(next) == FREE || map.get(next) == height)
              .toList();
      if (ways.isEmpty()) {
        break;
      }
      at = choices.pick(ways);
      map.set(at, height);
    }
    return at;
  }
}
