package aoc.toolkit;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.NoSuchElementException;

/**
 * A rectangle of points that includes both its corners.
 *
 * @param min the top left corner
 * @param max the bottom right corner
 * @since 2.0
 */
public record BoundingBox(Point min, Point max) {
  /**
   * The box between two corners.
   *
   * @throws IllegalArgumentException if {@code max} is above or to the left of {@code min}
   */
  public BoundingBox {
    if (max.x() < min.x() || max.y() < min.y()) {
      throw new IllegalArgumentException("a box cannot reach from " + min + " to " + max);
    }
  }

  /**
   * The smallest box that holds all the points.
   *
   * @throws NoSuchElementException if there are none
   */
  public static BoundingBox of(Collection<Point> points) {
    if (points.isEmpty()) {
      throw new NoSuchElementException("there are no points to put a box around");
    }
    IntSummaryStatistics xs = points.stream().mapToInt(Point::x).summaryStatistics();
    IntSummaryStatistics ys = points.stream().mapToInt(Point::y).summaryStatistics();
    return new BoundingBox(
        new Point(xs.getMin(), ys.getMin()), new Point(xs.getMax(), ys.getMax()));
  }

  /**
   * The number of columns.
   *
   * @throws ArithmeticException if it does not fit an int
   */
  public int width() {
    return Math.toIntExact(1L + max.x() - min.x());
  }

  /**
   * The number of rows.
   *
   * @throws ArithmeticException if it does not fit an int
   */
  public int height() {
    return Math.toIntExact(1L + max.y() - min.y());
  }

  /** The number of its points. */
  public long area() {
    return (long) width() * height();
  }

  /** Whether a point is inside the box or on its edge. */
  public boolean contains(Point point) {
    return min.x() <= point.x()
        && point.x() <= max.x()
        && min.y() <= point.y()
        && point.y() <= max.y();
  }

  /** This box with a margin on every side. */
  public BoundingBox grown(int margin) {
    Point corner = new Point(margin, margin);
    return new BoundingBox(min.minus(corner), max.plus(corner));
  }
}
