package aoc.year2022;

import aoc.api.BadInputException;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The board of day 22, folded. It may be any of the nets of a cube, in any size.
 *
 * <p>Each face gets three directions in space: where its right, its down and its outside point.
 * Folding over an edge swaps two of them. A tile then has a position in space, measured in half
 * tiles from the cube's centre, and a step over an edge goes half a tile onwards and half a tile
 * inwards.
 */
final class Cube {
  /** A tile of the board, and the way that someone on it faces. */
  record Pose(Point tile, Direction facing) {}

  /** The corner is the face's top left tile on the board. */
  private record Face(Point corner, Point3 right, Point3 down, Point3 outside) {
    Point3 towards(Direction direction) {
      return right.times(direction.dx()).plus(down.times(direction.dy()));
    }

    Face foldedTowards(Direction direction, int size) {
      return new Face(
          corner.step(direction, size),
          direction.dx() == 0 ? right : outside.times(-direction.dx()),
          direction.dy() == 0 ? down : outside.times(-direction.dy()),
          towards(direction));
    }
  }

  private final int size;
  private final List<Face> faces = new ArrayList<>();

  Cube(CharGrid board) {
    int tiles = board.count('.') + board.count('#');
    size = (int) Math.round(Math.sqrt(tiles / 6.0));
    if (tiles != 6 * size * size) {
      throw noCube();
    }
    Point first = new Point(board.row(0).length() - board.row(0).stripLeading().length(), 0);
    if (!isFace(board, first)) {
      throw noCube();
    }
    faces.add(new Face(first, new Point3(1, 0, 0), new Point3(0, 1, 0), new Point3(0, 0, 1)));
    for (int i = 0; i < faces.size(); i++) {
      for (Direction direction : Direction.ALL) {
        Face next = faces.get(i).foldedTowards(direction, size);
        if (faces.stream().noneMatch(face -> face.corner().equals(next.corner()))
            && isFace(board, next.corner())) {
          faces.add(next);
        }
      }
    }
    if (faces.stream().map(Face::outside).distinct().count() != 6) {
      throw noCube();
    }
  }

  /** Where a step off the board leads. */
  Pose overEdge(Pose pose) {
    Face from = faceWhere(face -> isInside(pose.tile().minus(face.corner())));
    Point3 onwards = from.towards(pose.facing());
    Point3 inwards = from.outside().times(-1);
    Point local = pose.tile().minus(from.corner());
    Point3 position =
        from.outside()
            .times(size)
            .plus(from.right().times(2L * local.x() + 1 - size))
            .plus(from.down().times(2L * local.y() + 1 - size))
            .plus(onwards)
            .plus(inwards);
    Face to = faceWhere(face -> face.outside().equals(onwards));
    return new Pose(
        to.corner()
            .plus(new Point(tilesAlong(to.right(), position), tilesAlong(to.down(), position))),
        Direction.ALL.stream()
            .filter(direction -> to.towards(direction).equals(inwards))
            .findFirst()
            .orElseThrow());
  }

  private int tilesAlong(Point3 axis, Point3 position) {
    return (int)
            (axis.x() * position.x() + axis.y() * position.y() + axis.z() * position.z() + size - 1)
        / 2;
  }

  private Face faceWhere(Predicate<Face> test) {
    return faces.stream().filter(test).findFirst().orElseThrow();
  }

  private boolean isInside(Point local) {
    return Math.min(local.x(), local.y()) >= 0 && Math.max(local.x(), local.y()) < size;
  }

  private boolean isFace(CharGrid board, Point corner) {
    return IntStream.range(0, size * size)
        .allMatch(i -> isTile(board.get(corner.x() + i % size, corner.y() + i / size)));
  }

  static boolean isTile(char cell) {
    return cell == '.' || cell == '#';
  }

  private static BadInputException noCube() {
    return new BadInputException("the board does not fold into a cube");
  }
}
