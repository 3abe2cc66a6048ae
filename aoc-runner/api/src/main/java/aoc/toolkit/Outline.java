package aoc.toolkit;

/**
 * Measures a loop on a grid while it is walked, without keeping its points. The loop may run either
 * way round, but must not visit a point twice; that is not checked.
 *
 * <pre>{@code
 * new Outline().walk(RIGHT, 3).walk(DOWN, 2).walk(LEFT, 3).walk(UP, 2).pointsInside()  // 2
 * }</pre>
 *
 * @since 2.0
 */
public final class Outline {
  private long x;
  private long y;
  private long length;

  /** The shoelace formula: the areas beside the steps down, less those beside the steps up. */
  private long signedArea;

  /** An outline of no steps yet. */
  public Outline() {}

  /**
   * Adds a straight piece, and returns this outline.
   *
   * @throws IllegalArgumentException if the steps are negative
   * @throws ArithmeticException if the length or the area outgrows a long
   */
  public Outline walk(Direction direction, long steps) {
    if (steps < 0) {
      throw new IllegalArgumentException("cannot walk " + steps + " steps");
    }
    length = Math.addExact(length, steps);
    signedArea = Math.addExact(signedArea, Math.multiplyExact(x, direction.dy() * steps));
    x += direction.dx() * steps;
    y += direction.dy() * steps;
    return this;
  }

  /** Whether the walk is back where it began. */
  public boolean isClosed() {
    return x == 0 && y == 0;
  }

  /** The steps so far. Once the loop is closed, this is also the number of points on it. */
  public long length() {
    return length;
  }

  /**
   * The number of points that the loop encloses, without those on it (Pick's theorem).
   *
   * @throws IllegalStateException if the loop is not closed
   */
  public long pointsInside() {
    if (!isClosed()) {
      throw new IllegalStateException("the walk ends " + x + "," + y + " away from its start");
    }
    return length == 0 ? 0 : Math.absExact(signedArea) - length / 2 + 1;
  }
}
