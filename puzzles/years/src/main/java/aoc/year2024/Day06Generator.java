package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A square of scattered obstructions, and a guard who faces up and does leave it. By chance alone
 * she would leave soon, so obstructions are tried on her route, and kept if they make it longer
 * without making it a loop. As in real inputs, only a new obstruction makes her turn twice in a
 * row.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final char BLOCK = '#';

  @Override
  public String generate(Choices choices) {
    int side = choices.side(4, 130);
    // A small map needs to be denser to have any turns.
    double density = Math.max(0.046, 1.0 / side);
    CharGrid map = choices.grid(side, side, () -> choices.chance(density) ? BLOCK : '.');
    Point start = Places.within(choices, map, side / 4);
    map.set(start, '^');
    List<Point> route = new ArrayList<>(route(map, start));
    choices.assume(!route.isEmpty());
    choices.list(choices.side(0, 800), () -> lengthen(choices, map, route));
    return map.toString();
  }

  private static Point lengthen(Choices choices, CharGrid map, List<Point> route) {
    // A change near the end keeps most of what was gained.
    int last = route.size() - 1;
    Point place = route.get(last - choices.between(0, Math.min(last, 4 * map.width())));
    if (map.get(place) == '.') {
      map.set(place, BLOCK);
      List<Point> changed = route(map, route.get(0));
      if (changed.size() > route.size()) {
        route.clear();
        route.addAll(changed);
      } else {
        map.set(place, '.');
      }
    }
    return place;
  }

  /** The guard's place after each move or turn, or nothing if she loops or meets a dead end. */
  private static List<Point> route(CharGrid map, Point start) {
    List<Point> route = new ArrayList<>();
    Set<Point> turnsFromUp = new HashSet<>();
    Direction way = Direction.UP;
    for (Point at = start; map.contains(at); ) {
      route.add(at);
      if (map.get(at.step(way)) != BLOCK) {
        at = at.step(way);
      } else if (map.get(at.step(way.turnRight())) == BLOCK
          || (way == Direction.UP && !turnsFromUp.add(at))) {
        return List.of();
      } else {
        way = way.turnRight();
      }
    }
    return route;
  }
}
