package aoc.year2023;

import static aoc.years.invent.Mazes.OPEN;
import static aoc.years.invent.Mazes.WALL;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Trails that join a square lattice of junctions, 6 by 6 at real size, whose top right and bottom
 * left corners are mere bends. Slopes on all sides of a junction lead right or down, and there is
 * no dead end.
 *
 * <p>The trails are laid straight, through the rooms of a maze as in {@link
 * aoc.years.invent.Mazes}. Then one stretch after another is pushed aside into the forest, which
 * makes a trail longer and never lets it touch another.
 */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  /** With more, there would be too many hikes to try. */
  private static final int MOST_JUNCTIONS_ACROSS = 6;

  private static final int LEAST_ROOMS_PER_JUNCTION = 6;

  /** A way to push aside the trail that passes through a gap between two rooms. */
  private record Detour(Point gap, Direction aside) {
    List<Point> rooms() {
      return List.of(gap.step(aside.turnLeft()), gap.step(aside.turnRight()));
    }
  }

  private final List<Detour> detours = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    int rooms = choices.side(5, 70);
    int across = Math.max(2, Math.min(MOST_JUNCTIONS_ACROSS, rooms / LEAST_ROOMS_PER_JUNCTION));
    CharGrid map = new CharGrid(2 * rooms + 1, 2 * rooms + 1, WALL);
    layLattice(map, lines(choices, rooms, across), lines(choices, rooms, across));
    // Each detour takes two rooms, so this is enough to fill the map.
    choices.list(choices.count(0, 2450), () -> lengthen(choices, map));
    return map.toString();
  }

  /**
   * Where the lattice's rows or columns lie: a room or more from each other and from the border.
   */
  private static List<Integer> lines(Choices choices, int rooms, int across) {
    int pitch = (rooms - 1) / across;
    int margin = Math.max(1, pitch / 3);
    return choices.each(
        Graphs.nodes(across), i -> 2 * (i * pitch + choices.between(margin, pitch - margin)) + 1);
  }

  private void layLattice(CharGrid map, List<Integer> columns, List<Integer> rows) {
    Point first = new Point(columns.get(0), rows.get(0));
    Point last = new Point(columns.get(columns.size() - 1), rows.get(rows.size() - 1));
    int far = map.width() - 2;
    map.set(1, 0, OPEN);
    lay(map, new Point(1, 1), Direction.RIGHT, first.x() - 1);
    lay(map, new Point(first.x(), 1), Direction.DOWN, first.y() - 1);
    rows.forEach(y -> lay(map, new Point(first.x(), y), Direction.RIGHT, last.x() - first.x()));
    columns.forEach(x -> lay(map, new Point(x, first.y()), Direction.DOWN, last.y() - first.y()));
    lay(map, last, Direction.DOWN, far - last.y());
    lay(map, new Point(last.x(), far), Direction.RIGHT, far - last.x());
    map.set(far, far + 1, OPEN);
    rows.forEach(y -> columns.forEach(x -> addSlopes(map, new Point(x, y))));
  }

  private static void addSlopes(CharGrid map, Point room) {
    List<Point> gaps = room.neighbours().stream().filter(gap -> map.get(gap) != WALL).toList();
    if (gaps.size() > 2) {
      gaps.forEach(gap -> map.set(gap, gap.y() == room.y() ? '>' : 'v'));
    }
  }

  /** Lays a straight trail from one room to another, and notes its possible detours. */
  private void lay(CharGrid map, Point from, Direction way, int tiles) {
    map.set(from, OPEN);
    for (int i = 1; i < tiles; i += 2) {
      Point gap = from.step(way, i);
      map.set(gap, OPEN);
      map.set(gap.step(way), OPEN);
      detours.add(new Detour(gap, way.turnLeft()));
      detours.add(new Detour(gap, way.turnRight()));
    }
  }

  /** Makes one detour, and tells whether there was room for any. */
  private boolean lengthen(Choices choices, CharGrid map) {
    while (!detours.isEmpty()) {
      Collections.swap(detours, choices.between(0, detours.size() - 1), detours.size() - 1);
      Detour detour = detours.remove(detours.size() - 1);
      Direction aside = detour.aside();
      if (map.get(detour.gap()) == OPEN
          && detour.rooms().stream().allMatch(room -> map.get(room.step(aside, 2)) == WALL)) {
        map.set(detour.gap(), WALL);
        detour.rooms().forEach(room -> lay(map, room, aside, 2));
        lay(map, detour.rooms().get(0).step(aside, 2), aside.turnRight(), 2);
        return true;
      }
    }
    return false;
  }
}
