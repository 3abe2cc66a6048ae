package aoc.api;

import java.util.List;

/**
 * A rectangle of characters, with x to the right and y downwards from 0. Immutable.
 *
 * @since 1.0
 */
public final class Grid {
  private final String[] rows;

  private Grid(String[] rows) {
    this.rows = rows;
  }

  /**
   * Reads lines of equal length that hold only the characters of {@code alphabet}.
   *
   * @throws BadInputException if there are no lines, their lengths differ, or one holds another
   *     character
   */
  public static Grid of(List<Line> lines, String alphabet) {
    if (lines.isEmpty()) {
      throw new BadInputException("expected a grid, but the input is empty");
    }
    String[] rows = new String[lines.size()];
    int width = lines.get(0).text().length();
    for (int y = 0; y < rows.length; y++) {
      Line line = lines.get(y);
      String row = y > 0 && line.text().isEmpty() ? "" : line.only(alphabet);
      if (row.length() != width) {
        throw line.slice(width, width)
            .error(
                "the grid is ragged: this row has "
                    + row.length()
                    + (row.length() == 1 ? " cell" : " cells")
                    + ", but the first has "
                    + width);
      }
      rows[y] = row;
    }
    return new Grid(rows);
  }

  /** The number of columns. */
  public int width() {
    return rows[0].length();
  }

  /** The number of rows. */
  public int height() {
    return rows.length;
  }

  /** Whether a position is inside the grid. */
  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width() && y < height();
  }

  /**
   * The character at a position inside the grid.
   *
   * @throws IndexOutOfBoundsException if the position is outside it
   */
  public char at(int x, int y) {
    return rows[y].charAt(x);
  }

  /** The rows, one to a line. */
  @Override
  public String toString() {
    return String.join("\n", rows);
  }
}
