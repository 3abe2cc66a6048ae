package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import aoc.years.invent.Mazes;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Bytes that first build the walls of a maze, stretch by stretch, and then fall into its passages.
 * The walls always leave a way out, and later bytes are added until one has cut it. No byte falls
 * twice, or on the start or the exit. Other sizes set the side and the bytes of part 1.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  /** The walls of a maze of real size, and how many of them fall in part 1. */
  private static final int WALLS = 2450;

  private static final int EARLY = 1024;

  /** The maze has a border, which the memory lacks, so its places are off by this much. */
  private static final Point START = new Point(1, 1);

  @Override
  public String generate(Choices choices) {
    int rooms = choices.side(2, 36);
    int side = 2 * rooms - 1;
    CharGrid maze = Mazes.perfect(choices, rooms, rooms);
    List<Point> bytes = walls(choices, maze);
    choices.set(Day18.SIZE, side);
    choices.set(Day18.BYTES, Math.max(1, bytes.size() * EARLY / WALLS));

    Point exit = new Point(side, side);
    Set<Point> way = way(maze, exit);
    List<Point> open =
        maze.findAll(Mazes.OPEN).stream()
            .filter(place -> !place.equals(START) && !place.equals(exit))
            .toList();
    int late = Math.max(1, bytes.size() * 1000 / WALLS);
    List<Point> harmless =
        choices.shuffled(open.stream().filter(place -> !way.contains(place)).toList());
    Set<Point> rest =
        new LinkedHashSet<>(
            harmless.subList(0, Math.min(harmless.size(), choices.tricky(0, late - 1))));
    rest.add(choices.pick(open.stream().filter(way::contains).toList()));
    rest.addAll(choices.shuffled(open));
    rest.stream().limit(late).forEach(bytes::add);
    return Layouts.joined("\n", bytes.stream().map(place -> place.minus(START)).toList());
  }

  /** The inner walls, each mostly beside an earlier one, so that even the first force detours. */
  private static List<Point> walls(Choices choices, CharGrid maze) {
    int last = maze.width() - 1;
    List<Point> inner =
        maze.findAll(Mazes.WALL).stream()
            .filter(wall -> wall.x() % last != 0 && wall.y() % last != 0)
            .toList();
    Set<Point> standing = new HashSet<>(inner);
    Deque<Point> next = new ArrayDeque<>(choices.shuffled(inner));
    List<Point> fallen = new ArrayList<>();
    while (!next.isEmpty()) {
      Point wall = next.pop();
      if (standing.remove(wall)) {
        fallen.add(wall);
        wall.neighbours().stream()
            .filter(side -> standing.contains(side) && !choices.chance(0.01))
            .forEach(next::push);
      }
    }
    return fallen;
  }

  /** The cells of the one way from the start to the exit. */
  private static Set<Point> way(CharGrid maze, Point exit) {
    Set<Point> seen = new HashSet<>(List.of(START));
    Deque<Point> trail = new ArrayDeque<>(List.of(START));
    while (!trail.getFirst().equals(exit)) {
      trail.getFirst().neighbours().stream()
          .filter(next -> maze.get(next) == Mazes.OPEN && !seen.contains(next))
          .findFirst()
          .ifPresentOrElse(trail::push, trail::pop);
      seen.add(trail.getFirst());
    }
    return new HashSet<>(trail);
  }
}
