package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 12: Rain Risk.
 *
 * <p>Techniques: geometry, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which instructions change the way that the ship faces, and which only move it?</i>
 *
 * <p>Only the turns change it; a move by the compass slides the ship sideways. Every angle is a
 * multiple of a right angle, though not always a single one. So keep the heading as one of four
 * directions, and turn it that many times.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does a quarter turn about the ship do to a point's two coordinates?</i>
 *
 * <p>It swaps them and negates one: with x to the east and y to the north, a right turn takes (x,
 * y) to (y, -x). Keep the waypoint relative to the ship, so that moving the ship leaves it as it
 * is. No sines or cosines are needed.
 *
 * <h2>The code</h2>
 *
 * <p>The ship's heading is a waypoint one unit away. So the parts differ only in where the waypoint
 * starts, and in whether the compass moves shift it or the ship.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  /** What the compass actions N, S, E and W move. */
  private enum Moved {
    SHIP,
    WAYPOINT
  }

  /** Not a Point, since a ship that follows a far waypoint can leave the range of an int. */
  private record Vector(long east, long north) {
    Vector plus(Vector step, int times) {
      return new Vector(
          Math.addExact(east, Math.multiplyExact(step.east, times)),
          Math.addExact(north, Math.multiplyExact(step.north, times)));
    }

    Vector turnedLeft(int quarters) {
      return quarters % 4 == 0 ? this : new Vector(-north, east).turnedLeft(quarters % 4 - 1);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("F4\nL90\nN2\nF6\nR270\nW5\nF3\n").part1(12).part2(90));
  }

  @Override
  public Object part1(Input input) {
    return sail(input, compass('E'), Moved.SHIP);
  }

  @Override
  public Object part2(Input input) {
    return sail(input, new Vector(10, 1), Moved.WAYPOINT);
  }

  private static long sail(Input input, Vector firstWaypoint, Moved moved) {
    Vector ship = new Vector(0, 0);
    Vector waypoint = firstWaypoint;
    for (Line line : input.trimmed().lines()) {
      char action = line.slice(0, 1).only("NSEWLRF").charAt(0);
      Line number = line.slice(1);
      int amount = number.toInt(0, 1_000_000);
      if (action == 'F') {
        ship = ship.plus(waypoint, amount);
      } else if (action == 'L' || action == 'R') {
        if (amount % 90 != 0) {
          throw number.expected("a multiple of 90 degrees");
        }
        waypoint = waypoint.turnedLeft(amount / 90 * (action == 'L' ? 1 : 3));
      } else if (moved == Moved.WAYPOINT) {
        waypoint = waypoint.plus(compass(action), amount);
      } else {
        ship = ship.plus(compass(action), amount);
      }
    }
    return Math.addExact(Math.absExact(ship.east()), Math.absExact(ship.north()));
  }

  private static Vector compass(char action) {
    Direction direction = Direction.of(action);
    return new Vector(direction.dx(), -direction.dy());
  }
}
