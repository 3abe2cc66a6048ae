package aoc.toolkit;

import aoc.api.BadInputException;
import java.util.List;

/**
 * The four ways to go on a grid whose y grows downwards, clockwise from the top.
 *
 * @since 1.1
 */
public enum Direction {
  UP(0, -1),
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0);

  /** The four, in their order. */
  public static final List<Direction> ALL = List.of(values());

  private static final String SYMBOLS = "^>v<URDLNESW";

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /**
   * Reads an arrow ({@code ^ > v <}), an initial (U R D L) or a compass point (N E S W).
   *
   * @throws BadInputException for any other character
   */
  public static Direction of(char symbol) {
    int index = SYMBOLS.indexOf(symbol);
    if (index < 0) {
      throw new BadInputException(
          "expected a direction, one of \"" + SYMBOLS + "\", but found \"" + symbol + "\"");
    }
    return ALL.get(index % 4);
  }

  /** What one step adds to x. */
  public int dx() {
    return dx;
  }

  /** What one step adds to y. */
  public int dy() {
    return dy;
  }

  /** A quarter turn clockwise. */
  public Direction turnRight() {
    return turned(1);
  }

  /** A quarter turn anticlockwise. */
  public Direction turnLeft() {
    return turned(3);
  }

  /** A half turn. */
  public Direction opposite() {
    return turned(2);
  }

  @SuppressWarnings("EnumOrdinal") // The order is the meaning.
  private Direction turned(int quarters) {
    return ALL.get((ordinal() + quarters) % 4);
  }
}
