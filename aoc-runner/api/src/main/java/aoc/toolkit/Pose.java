package aoc.toolkit;

/**
 * Where someone stands on a grid, and the way that they face. It serves as the state of a search in
 * which turning matters.
 *
 * @since 2.0
 */
public record Pose(Point at, Direction facing) {
  /** The point straight ahead. */
  public Point ahead() {
    return at.step(facing);
  }

  /** One step on, facing the same way. */
  public Pose forward() {
    return new Pose(ahead(), facing);
  }

  /** A quarter turn anticlockwise, on the spot. */
  public Pose turnLeft() {
    return new Pose(at, facing.turnLeft());
  }

  /** A quarter turn clockwise, on the spot. */
  public Pose turnRight() {
    return new Pose(at, facing.turnRight());
  }
}
