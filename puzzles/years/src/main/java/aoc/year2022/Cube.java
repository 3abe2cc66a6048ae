package aoc.year2022;

import aoc.api.BadInputException;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Point3;
import aoc.toolkit.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The board of day 22, folded as {@link Day22} describes. It may be any of the nets of a cube, in
 * any size.
 */
final class Cube {
  private final int size;
  private final List<Face> faces;

  Cube(CharGrid board) {
    int tiles = board.count('.') + board.count('#');
    size = (int) Math.round(Math.sqrt(tiles / 6.0));
    if (tiles != 6 * size * size) {
      throw noCube();
    }
    faces = fold(board, size);
  }

  /** Where a step off the board leads. */
  Pose overEdge(Pose pose) {
    Face from = only(faces, face -> face.contains(pose.at()));
    Point3 heading = from.towards(pose.facing());
    Face to = only(faces, face -> face.outside().equals(heading));
    Direction facing = only(Direction.ALL, way -> to.towards(way).equals(from.inside()));

    Point frontLeft = from.rearLeft(pose.facing()).step(pose.facing(), size - 1);
    int fromTheLeft = frontLeft.distance(pose.at());
    return new Pose(to.rearLeft(facing).step(facing.turnRight(), fromTheLeft), facing);
  }

  /**
   * A square of the board, and how it lies in space. Its right and its down fix its outside.
   *
   * @param corner its top left tile on the board
   */
  private record Face(Point corner, int size, Point3 right, Point3 down) {
    Point3 outside() {
      return right.cross(down);
    }

    Point3 inside() {
      return outside().times(-1);
    }

    /** Where a direction on the board points in space. */
    Point3 towards(Direction way) {
      return right.times(way.dx()).plus(down.times(way.dy()));
    }

    /** The square beside this one on the board, bent inwards along the edge between them. */
    Face neighbour(Direction way) {
      return new Face(
          corner.step(way, size),
          size,
          way.dx() == 0 ? right : inside().times(way.dx()),
          way.dy() == 0 ? down : inside().times(way.dy()));
    }

    /** The corner tile that is behind and to the left of someone on this face. */
    Point rearLeft(Direction facing) {
      int last = size - 1;
      return corner.plus(
          switch (facing) {
            case RIGHT -> new Point(0, 0);
            case DOWN -> new Point(last, 0);
            case LEFT -> new Point(last, last);
            case UP -> new Point(0, last);
          });
    }

    boolean contains(Point tile) {
      Point local = tile.minus(corner);
      return Math.min(local.x(), local.y()) >= 0 && Math.max(local.x(), local.y()) < size;
    }

    boolean isOn(CharGrid board) {
      for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
          if (!isTile(board.get(corner.x() + x, corner.y() + y))) {
            return false;
          }
        }
      }
      return true;
    }
  }

  /** Spreads from the first face to all others, which must end up on six different sides. */
  private static List<Face> fold(CharGrid board, int size) {
    Point corner = new Point(board.row(0).length() - board.row(0).stripLeading().length(), 0);
    Face first = new Face(corner, size, new Point3(1, 0, 0), new Point3(0, 1, 0));
    if (!first.isOn(board)) {
      throw noCube();
    }
    List<Face> faces = new ArrayList<>(List.of(first));
    for (int i = 0; i < faces.size(); i++) {
      for (Direction way : Direction.ALL) {
        Face next = faces.get(i).neighbour(way);
        if (faces.stream().noneMatch(face -> face.contains(next.corner())) && next.isOn(board)) {
          faces.add(next);
        }
      }
    }
    if (faces.stream().map(Face::outside).distinct().count() != 6) {
      throw noCube();
    }
    return faces;
  }

  static boolean isTile(char cell) {
    return cell == '.' || cell == '#';
  }

  private static <T> T only(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).findFirst().orElseThrow();
  }

  private static BadInputException noCube() {
    return new BadInputException("the board does not fold into a cube");
  }
}
