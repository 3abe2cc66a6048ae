package aoc.mosaic.api;

/**
 * No cell of one colour may have the other colour so many rows down and columns to the right. Edges
 * do not wrap.
 */
public record Ban(int colour, int down, int right, int other) {
  /** Turns the ban to point forwards in reading order, so that equal bans are equal records. */
  public Ban {
    if (down == 0 && right == 0) {
      throw new IllegalArgumentException("a ban needs two different cells");
    }
    if (down < 0 || (down == 0 && right < 0)) {
      int first = other;
      other = colour;
      colour = first;
      down = -down;
      right = -right;
    }
  }
}
