package aoc.year2024;

import static java.util.Objects.requireNonNull;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Mazes;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A walled square with one track, which has no branch and fills most of it. The track starts as a
 * straight line through the rooms of a maze, and is bent aside again and again wherever two rooms
 * beside it are free. The smallest square still has room for a cheat that saves 100.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  /** For each room of the track but the last, the way on to the next. */
  private final Map<Point, Direction> onward = new HashMap<>();

  @Override
  public String generate(Choices choices) {
    int rooms = choices.side(9, 70);
    CharGrid map = new CharGrid(2 * rooms + 1, 2 * rooms + 1, Mazes.WALL);
    Point start = Mazes.anyRoom(choices, map);
    Direction way = choices.pick(Direction.ALL);
    int length = 2 * choices.between(1, rooms / 4);
    way = map.contains(start.step(way, length)) ? way : way.opposite();
    List<Point> untried = new ArrayList<>();
    for (int steps = 0; steps < length; steps += 2) {
      untried.add(lay(map, start.step(way, steps), way));
    }
    while (!untried.isEmpty()) {
      // Bending the newest stretches first makes long arms, between which a cheat saves much.
      int newest = untried.size() - 1;
      Point room = untried.remove(newest - choices.between(0, Math.min(newest, 8)));
      untried.addAll(bend(map, room, choices.chance(0.5)));
    }
    map.set(start, 'S');
    map.set(start.step(way, length), 'E');
    return map.toString();
  }

  /** Leads the track round two free rooms on either side, and gives the rooms whose way changed. */
  private List<Point> bend(CharGrid map, Point room, boolean leftFirst) {
    Direction way = requireNonNull(onward.get(room));
    Direction first = leftFirst ? way.turnLeft() : way.turnRight();
    for (Direction aside : List.of(first, first.opposite())) {
      Point near = room.step(aside, 2);
      Point far = near.step(way, 2);
      if (map.get(near) == Mazes.WALL && map.get(far) == Mazes.WALL) {
        map.set(room.step(way), Mazes.WALL);
        return List.of(lay(map, room, aside), lay(map, near, way), lay(map, far, aside.opposite()));
      }
    }
    return List.of();
  }

  private Point lay(CharGrid map, Point room, Direction way) {
    onward.put(room, way);
    for (int steps = 0; steps <= 2; steps++) {
      map.set(room.step(way, steps), Mazes.OPEN);
    }
    return room;
  }
}
