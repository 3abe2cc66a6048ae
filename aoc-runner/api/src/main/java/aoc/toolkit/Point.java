package aoc.toolkit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position or an offset on a grid, with x to the right and y downwards. Points sort in reading
 * order.
 *
 * @since 1.1
 */
public record Point(int x, int y) implements Comparable<Point> {
  /** The point 0,0. */
  public static final Point ORIGIN = new Point(0, 0);

  /** The sum. */
  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  /** The offset from another point to this one. */
  public Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  /** This offset, so many times over. */
  public Point times(int factor) {
    return new Point(x * factor, y * factor);
  }

  /** The next point in a direction. */
  public Point step(Direction direction) {
    return step(direction, 1);
  }

  /** The point so many steps away. */
  public Point step(Direction direction, int count) {
    return new Point(x + direction.dx() * count, y + direction.dy() * count);
  }

  /** The four points that share a side with this one, in reading order. */
  public List<Point> neighbours() {
    return List.of(
        new Point(x, y - 1), new Point(x - 1, y), new Point(x + 1, y), new Point(x, y + 1));
  }

  /** The eight points that share a side or a corner with this one, in reading order. */
  public List<Point> around() {
    return List.of(
        new Point(x - 1, y - 1),
        new Point(x, y - 1),
        new Point(x + 1, y - 1),
        new Point(x - 1, y),
        new Point(x + 1, y),
        new Point(x - 1, y + 1),
        new Point(x, y + 1),
        new Point(x + 1, y + 1));
  }

  /** The Manhattan distance: the fewest steps to another point. */
  public int distance(Point other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y);
  }

  @Override
  public int compareTo(Point other) {
    return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point that && x == that.x && y == that.y;
  }

  /** A record's own hash, 31x + y, collides all over a grid. */
  @Override
  public int hashCode() {
    return x * 0x9e3779b1 + y;
  }

  /** The form in which puzzles ask for a position: "3,4". */
  @Override
  public String toString() {
    return x + "," + y;
  }
}
