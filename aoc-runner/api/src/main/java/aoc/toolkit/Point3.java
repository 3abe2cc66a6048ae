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

  /**
   * The dot product. With a unit step, it tells how far this offset goes in that direction.
   *
   * @throws ArithmeticException if it does not fit a long
   * @since 2.0
   */
  public long dot(Point3 other) {
    return Math.addExact(
        Math.addExact(Math.multiplyExact(x, other.x), Math.multiplyExact(y, other.y)),
        Math.multiplyExact(z, other.z));
  }

  /**
   * The cross product, which is at a right angle to both offsets: that of the x and the y axis is
   * the z axis. It is {@link #ORIGIN} if they are parallel.
   *
   * @throws ArithmeticException if a product does not fit a long
   * @since 2.0
   */
  public Point3 cross(Point3 other) {
    return new Point3(
        determinant(y, z, other.y, other.z),
        determinant(z, x, other.z, other.x),
        determinant(x, y, other.x, other.y));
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

  private static long determinant(long a, long b, long c, long d) {
    return Math.subtractExact(Math.multiplyExact(a, d), Math.multiplyExact(b, c));
  }
}
