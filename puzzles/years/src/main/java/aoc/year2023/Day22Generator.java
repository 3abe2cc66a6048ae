package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point3;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Bricks of one to five cubes over a floor of 10 by 10, in no order, each with its lower end first.
 * A brick that would share a cube with an earlier one is lifted until it is clear. Small inputs
 * have a smaller floor, so that their bricks still land on each other.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  private static final int REAL_FLOOR = 10;

  /** Cubes of air for each brick, as in real snapshots. */
  private static final int ROOM_PER_BRICK = 24;

  private static final Point3 EAST = new Point3(1, 0, 0);
  private static final Point3 SOUTH = new Point3(0, 1, 0);
  private static final Point3 UP = new Point3(0, 0, 1);

  /** Most bricks lie flat, and have about three cubes. */
  private static final List<Point3> AXES =
      List.of(EAST, SOUTH, UP, EAST, SOUTH, EAST, SOUTH, EAST, SOUTH);

  private static final List<Integer> LENGTHS = List.of(1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5);

  private final Set<Point3> taken = new HashSet<>();

  @Override
  public String generate(Choices choices) {
    int floor = Math.min(REAL_FLOOR, choices.side(3, REAL_FLOOR));
    int bricks = choices.count(2, 1400);
    int height = bricks * ROOM_PER_BRICK / (floor * floor) + 1;
    return choices.lines(bricks, () -> brick(choices, floor, height));
  }

  private String brick(Choices choices, int floor, int height) {
    Point3 axis = choices.pick(AXES);
    int length = Math.min(floor, choices.pick(LENGTHS));
    Point3 reach = axis.times(length - 1);
    Point3 end =
        new Point3(
            choices.between(0, floor - 1 - (int) reach.x()),
            choices.between(0, floor - 1 - (int) reach.y()),
            choices.between(1, height));
    while (cubes(end, axis, length).anyMatch(taken::contains)) {
      end = end.plus(UP);
    }
    cubes(end, axis, length).forEach(taken::add);
    return text(end) + "~" + text(end.plus(reach));
  }

  private static Stream<Point3> cubes(Point3 end, Point3 axis, int length) {
    return Stream.iterate(end, axis::plus).limit(length);
  }

  private static String text(Point3 cube) {
    return cube.x() + "," + cube.y() + "," + cube.z();
  }
}
