package aoc.toolkit;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.api.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of characters that can change. Reading beyond its edge gives {@link #OUTSIDE}, so
 * most code needs no bounds check. It prints as its rows, and equals any grid with the same cells.
 *
 * <pre>{@code
 * CharGrid maze = CharGrid.of(input);
 * List<Point> exits = maze.find('S').neighbours().stream().filter(p -> maze.get(p) == '.').toList();
 * }</pre>
 *
 * @since 1.1
 */
public final class CharGrid {
  /** What lies beyond the edge. */
  public static final char OUTSIDE = 0;

  /** Keeps a file of one long line and many short ones from filling the memory. */
  private static final int MOST_CELLS = 1 << 28;

  private final int width;
  private final int height;
  private final char[] cells;

  /**
   * A grid with the same character everywhere.
   *
   * @throws BadInputException if it would have more than 2^28 cells
   */
  public CharGrid(int width, int height, char fill) {
    if (width < 0 || height < 0 || (long) width * height > MOST_CELLS) {
      throw new BadInputException("a grid cannot be " + width + " by " + height + " cells");
    }
    this.width = width;
    this.height = height;
    this.cells = new char[width * height];
    Arrays.fill(cells, fill);
  }

  /** The input's lines, with short ones filled up with spaces. */
  public static CharGrid of(Input input) {
    return of(input.lines());
  }

  /** These rows, with short ones filled up with spaces. */
  public static CharGrid of(List<? extends CharSequence> rows) {
    CharGrid grid =
        new CharGrid(
            rows.stream().mapToInt(CharSequence::length).max().orElse(0), rows.size(), ' ');
    for (int y = 0; y < grid.height; y++) {
      String row = rows.get(y).toString();
      row.getChars(0, row.length(), grid.cells, y * grid.width);
    }
    return grid;
  }

  /**
   * These rows, checked.
   *
   * @throws BadInputException with the line and column, unless they form a rectangle of the
   *     alphabet's characters
   */
  public static CharGrid of(List<Line> rows, String alphabet) {
    Grid unused = Grid.of(rows, alphabet);
    return of(rows);
  }

  /**
   * A picture of the points, with '#' for each and '.' between them. It covers their {@link
   * BoundingBox}, whose top left corner becomes 0,0. Without points it has no cells.
   *
   * @throws BadInputException if it would have more than 2^28 cells
   * @since 2.0
   */
  public static CharGrid ofPoints(Collection<Point> points) {
    if (points.isEmpty()) {
      return new CharGrid(0, 0, '.');
    }
    BoundingBox box = BoundingBox.of(points);
    CharGrid grid = new CharGrid(box.width(), box.height(), '.');
    points.forEach(point -> grid.set(point.minus(box.min()), '#'));
    return grid;
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** Whether a position is inside the grid. */
  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** Whether a point is inside the grid. */
  public boolean contains(Point point) {
    return contains(point.x(), point.y());
  }

  /** The character at a position, or {@link #OUTSIDE}. */
  public char get(int x, int y) {
    return contains(x, y) ? cells[y * width + x] : OUTSIDE;
  }

  /** The character at a point, or {@link #OUTSIDE}. */
  public char get(Point point) {
    return get(point.x(), point.y());
  }

  /**
   * The character at a position, as if the grid repeated for ever in all directions.
   *
   * @throws ArithmeticException if the grid has no cells
   * @since 2.0
   */
  public char getWrapped(int x, int y) {
    return cells[Math.floorMod(y, height) * width + Math.floorMod(x, width)];
  }

  /**
   * The character at a point, as if the grid repeated for ever in all directions.
   *
   * @throws ArithmeticException if the grid has no cells
   * @since 2.0
   */
  public char getWrapped(Point point) {
    return getWrapped(point.x(), point.y());
  }

  /**
   * Changes a cell.
   *
   * @throws IndexOutOfBoundsException if the position is outside
   */
  public void set(int x, int y, char value) {
    cells[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)] = value;
  }

  /** Changes a cell, which must be inside. */
  public void set(Point point, char value) {
    set(point.x(), point.y(), value);
  }

  /** Every point, in reading order. */
  public List<Point> points() {
    return IntStream.range(0, cells.length).mapToObj(this::pointAt).toList();
  }

  /** The up to four points inside the grid that share a side with a point. */
  public List<Point> neighbours(Point point) {
    List<Point> inside = new ArrayList<>(point.neighbours());
    inside.removeIf(each -> !contains(each));
    return inside;
  }

  /** The points that hold a character, in reading order. */
  public List<Point> findAll(char value) {
    List<Point> found = new ArrayList<>();
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] == value) {
        found.add(pointAt(i));
      }
    }
    return found;
  }

  /**
   * The one point that holds a character.
   *
   * @throws BadInputException if there is none, or more
   */
  public Point find(char value) {
    List<Point> found = findAll(value);
    if (found.size() != 1) {
      throw new BadInputException(
          "expected one \"" + value + "\" in the grid, but found " + found.size());
    }
    return found.get(0);
  }

  /** The number of cells that hold a character. */
  public int count(char value) {
    int count = 0;
    for (char cell : cells) {
      count += cell == value ? 1 : 0;
    }
    return count;
  }

  /** One row's characters. */
  public String row(int y) {
    return new String(cells, Objects.checkIndex(y, height) * width, width);
  }

  /** A copy that changes by itself. */
  public CharGrid copy() {
    CharGrid copy = new CharGrid(width, height, ' ');
    System.arraycopy(cells, 0, copy.cells, 0, cells.length);
    return copy;
  }

  /** A copy whose rows are this grid's columns. */
  public CharGrid transposed() {
    return rearranged(x -> x);
  }

  /** A copy that is turned a quarter clockwise. */
  public CharGrid turnedRight() {
    return rearranged(x -> height - 1 - x);
  }

  /**
   * Copies in all eight ways to turn and flip the grid, of which the first equals it. Those of a
   * symmetric grid are not all different.
   *
   * @since 2.0
   */
  public List<CharGrid> orientations() {
    List<CharGrid> all = new ArrayList<>(List.of(copy(), transposed()));
    while (all.size() < 8) {
      all.add(all.get(all.size() - 2).turnedRight());
    }
    return all;
  }

  /**
   * A copy of the rectangle that has a top left corner and a size.
   *
   * @throws IndexOutOfBoundsException if it reaches beyond the edge
   * @since 2.0
   */
  public CharGrid cropped(int left, int top, int columns, int rows) {
    Objects.checkFromIndexSize(left, columns, width);
    Objects.checkFromIndexSize(top, rows, height);
    CharGrid part = new CharGrid(columns, rows, ' ');
    for (int y = 0; y < rows; y++) {
      System.arraycopy(cells, (top + y) * width + left, part.cells, y * columns, columns);
    }
    return part;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CharGrid that
        && width == that.width
        && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  /** The rows, one to a line. */
  @Override
  public String toString() {
    return IntStream.range(0, height).mapToObj(this::row).collect(joining("\n"));
  }

  private Point pointAt(int index) {
    return new Point(index % width, index / width);
  }

  private CharGrid rearranged(IntUnaryOperator rowForColumn) {
    CharGrid result = new CharGrid(/* width= */ height, /* height= */ width, ' ');
    for (int y = 0; y < result.height; y++) {
      for (int x = 0; x < result.width; x++) {
        result.cells[y * result.width + x] = cells[rowForColumn.applyAsInt(x) * width + y];
      }
    }
    return result;
  }
}
