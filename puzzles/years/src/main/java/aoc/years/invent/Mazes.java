package aoc.years.invent;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Made-up mazes. Their <em>rooms</em> are the places where x and y are both odd, and between two
 * rooms stands a wall or a gap. This one has 3 by 2 rooms:
 *
 * <pre>
 * #######
 * #.....#
 * ###.#.#
 * #...#.#
 * #######
 * </pre>
 */
public final class Mazes {
  public static final char WALL = '#';
  public static final char OPEN = '.';

  private Mazes() {}

  /** A maze with exactly one way between any two rooms, in long winding passages. */
  public static CharGrid perfect(Choices choices, int roomsWide, int roomsHigh) {
    CharGrid maze = new CharGrid(2 * roomsWide + 1, 2 * roomsHigh + 1, WALL);
    Deque<Point> trail = new ArrayDeque<>(List.of(anyRoom(choices, maze)));
    maze.set(trail.getFirst(), OPEN);
    choices.list(roomsWide * roomsHigh - 1, () -> dig(choices, maze, trail));
    return maze;
  }

  /** Knocks down up to so many walls between rooms, each of which makes a loop. */
  public static void addLoops(Choices choices, CharGrid maze, int count) {
    choices.list(
        count,
        () -> {
          Point room = anyRoom(choices, maze);
          Direction way = choices.pick(Direction.ALL);
          if (maze.contains(room.step(way, 2))) {
            maze.set(room.step(way), OPEN);
          }
          return room;
        });
  }

  public static Point anyRoom(Choices choices, CharGrid maze) {
    return new Point(
        2 * choices.between(0, maze.width() / 2 - 1) + 1,
        2 * choices.between(0, maze.height() / 2 - 1) + 1);
  }

  /** Goes back along the trail to a room with a closed one beside it, and digs through to that. */
  private static Point dig(Choices choices, CharGrid maze, Deque<Point> trail) {
    while (waysOn(maze, trail.getFirst()).isEmpty()) {
      trail.pop();
    }
    Point room = trail.getFirst();
    Direction way = choices.pick(waysOn(maze, room));
    maze.set(room.step(way), OPEN);
    maze.set(room.step(way, 2), OPEN);
    trail.push(room.step(way, 2));
    return room;
  }

  private static List<Direction> waysOn(CharGrid maze, Point room) {
    return Direction.ALL.stream().filter(way -> maze.get(room.step(way, 2)) == WALL).toList();
  }
}
