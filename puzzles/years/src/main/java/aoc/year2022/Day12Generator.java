package aoc.year2022;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A column of a with the start in its middle, a column of b, and then a plain of c with pits of a
 * and one hill. A road across the plain is kept free of pits, and a trail winds up the hill to the
 * summit. It never rises by more than one, but mostly has a place where it drops by two.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final String CLIMB = "cdefghijklmnopqrstuvwxyz";

  @Override
  public String generate(Choices choices) {
    int height = choices.side(7, 41);
    int width = Math.max(height + 2, choices.side(9, choices.between(80, 180)));
    int radius = height * 3 / 8;
    CharGrid map = new CharGrid(width, height, 'c');
    Point summit = new Point(width - (height + 1) / 2, height / 2);
    choices.list(choices.count(0, width / 2), () -> digPit(choices, map));
    layRoad(choices, map, summit, radius);
    // The hill stands in a level square, so that the road leads to the trail's foot.
    map.points().stream()
        .filter(at -> isWithin(at.minus(summit), radius + 1))
        .forEach(at -> map.set(at, 'c'));
    raiseHill(choices, map, summit, radius);
    for (int y = 0; y < height; y++) {
      map.set(0, y, y == height / 2 ? 'S' : 'a');
      map.set(1, y, 'b');
    }
    // As in real inputs, the way leaves the column of b elsewhere, so the two answers differ.
    map.set(2, height / 2, 'a');
    return map.toString();
  }

  private static Point digPit(Choices choices, CharGrid map) {
    Point middle =
        new Point(choices.between(0, map.width() - 1), choices.between(0, map.height() - 1));
    for (Point near : choices.list(5, () -> choices.pick(middle.around()))) {
      near.around().stream().filter(map::contains).forEach(at -> map.set(at, 'a'));
    }
    return middle;
  }

  private static void layRoad(Choices choices, CharGrid map, Point summit, int radius) {
    int y = summit.y() + choices.pick(List.of(-1, 1)) * choices.between(2, radius);
    for (int x = 2; x < summit.x(); x++) {
      map.set(x, y, 'c');
      y = Math.max(summit.y() - radius, Math.min(summit.y() + radius, y + choices.between(-1, 1)));
      map.set(x, y, 'c');
    }
  }

  private static void raiseHill(Choices choices, CharGrid map, Point summit, int radius) {
    List<Point> trail = spiral(choices.pick(Direction.ALL), radius);
    StringBuilder levels = new StringBuilder(CLIMB);
    if (trail.size() > 2 * CLIMB.length() && choices.chance(0.7)) {
      int drop = choices.between(5, 20);
      levels.insert(drop, CLIMB.substring(drop - 3, drop));
    }
    if (choices.chance(0.2)) {
      // The summit can be climbed from a y as well.
      levels.setLength(levels.length() - 1);
    }
    Set<Point> trodden = new HashSet<>(trail);
    for (int i = 0; i < trail.size(); i++) {
      char level = levels.charAt(i * levels.length() / trail.size());
      map.set(summit.plus(trail.get(i)), level);
      for (Point verge : trail.get(i).neighbours()) {
        if (isWithin(verge, radius) && !trodden.contains(verge) && !choices.chance(0.3)) {
          map.set(summit.plus(verge), level);
        }
      }
    }
    map.set(summit, 'E');
  }

  /** A way from the edge of a square in to a neighbour of its middle, which is the origin. */
  private static List<Point> spiral(Direction first, int radius) {
    int pitch = radius < 6 ? 1 : 2;
    List<Point> trail = new ArrayList<>();
    Point at = Point.ORIGIN;
    Direction way = first;
    for (int leg = 0; ; leg++) {
      for (int step = 0; step < (leg / 2 + 1) * pitch; step++) {
        at = at.step(way);
        if (!isWithin(at, radius)) {
          Collections.reverse(trail);
          return trail;
        }
        trail.add(at);
      }
      way = way.turnRight();
    }
  }

  private static boolean isWithin(Point offset, int radius) {
    return Math.max(Math.abs(offset.x()), Math.abs(offset.y())) <= radius;
  }
}
