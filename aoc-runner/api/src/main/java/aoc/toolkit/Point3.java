package aoc.toolkit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position or an offset in space. Its coordinates are longs, as those of such puzzles are large.
 *
 * @since 1.1
 */
public record Point3(long x, long y, long z) {
  /** The point 0,0,0. */
  public static final Point3 ORIGIN = new Point3(0, 0, 0);

  /** The six unit steps along the axes. */
  public static final List<Point3> DIRECTIONS =
      List.of(
          new Point3(1, 0, 0),
          new Point3(-1, 0, 0),
          new Point3(0, 1, 0),
          new Point3(0, -1, 0),
          new Point3(0, 0, 1),
          new Point3(0, 0, -1));

  /** The sum. */
  public Point3 plus(Point3 other) {
    return new Point3(x + other.x, y + other.y, z + other.z);
  }

  /** The offset from another point to this one. */
  public Point3 minus(Point3 other) {
    return new Point3(x - other.x, y - other.y, z - other.z);
  }

  /** This offset, so many times over. */
  public Point3 times(long factor) {
    return new Point3(x * factor, y * factor, z * factor);
  }

  /** The six points that share a face with this one. */
  public List<Point3> neighbours() {
    return DIRECTIONS.stream().map(this::plus).toList();
  }

  /** The Manhattan distance: the fewest steps to another point. */
  public long distance(Point3 other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y) + Math.abs(z - other.z);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point3 that && x == that.x && y == that.y && z == that.z;
  }

  @Override
  public int hashCode() {
    return Long.hashCode((x * 0x9e3779b1L + y) * 0x9e3779b1L + z);
  }

  /** The form in which puzzles write one: "3,4,5". */
  @Override
  public String toString() {
    return x + "," + y + "," + z;
  }
}
