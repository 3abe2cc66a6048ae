package aoc.internal.ships;

import aoc.ships.api.Shape;

/** Draws a pattern as text, or as much of it as a screen can take. */
final class Sketch {
  private static final int MAX_COLUMNS = 120;
  private static final int MAX_ROWS = 200;

  /** Two spaces in reverse video make a square cell in any encoding. */
  private static final String BLOCK = "\033[7m  \033[0m";

  private Sketch() {}

  static String draw(Shape shape, boolean terminal) {
    boolean blocks = terminal && 2 * shape.width() <= MAX_COLUMNS;
    String live = blocks ? BLOCK : "#";
    String dead = blocks ? " ." : ".";
    int columns = Math.min(shape.width(), MAX_COLUMNS);
    int rows = Math.min(shape.height(), MAX_ROWS);
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        text.append(shape.alive(shape.left() + x, shape.top() + y) ? live : dead);
      }
      text.append('\n');
    }
    if (columns < shape.width() || rows < shape.height()) {
      text.append("(the top left " + columns + " by " + rows + "; --gif shows it all)\n");
    }
    return text.toString();
  }
}
