package aoc.internal.core.shrink;

import static java.util.stream.Collectors.joining;

import aoc.internal.kit.Shrinker;
import aoc.toolkit.Counter;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts that go down through many lines at once, as those of a grid or a table must. */
final class Columns {
  private static final Pattern FIELD = Pattern.compile("[ ,]*+[^ ,]++");
  private static final int MOST_FIELDS = 64;

  private Columns() {}

  /** The text without each band of so many columns of its largest grid. */
  static List<String> withoutColumns(String text, int size) {
    Block grid = Block.largestGrid(text);
    return Shrinker.lazily(
        grid.width() > size ? (grid.width() + size - 1) / size : 0,
        band -> grid.cut(-1, band * size, size));
  }

  /** The same with a band of rows too, which keeps a square grid square. */
  static List<String> withoutRowsAndColumns(String text, int size) {
    Block grid = Block.largestGrid(text);
    int bands = grid.width() > size && grid.width() == grid.height() ? grid.width() / size : 0;
    return Shrinker.lazily(
        2 * bands,
        band ->
            grid.cut(
                band / 2 * size,
                band % 2 == 0 ? band / 2 * size : grid.width() - (band / 2 + 1) * size,
                size));
  }

  /**
   * The text with each block of a grid's cells turned into its commonest cell. Digits are left to
   * the cuts for numbers.
   */
  static List<String> withPlainerCells(String text, int size) {
    Block grid = Block.largestGrid(text);
    if (grid.width() == 0 || size > text.length()) {
      return List.of();
    }
    char floor =
        text.indexOf('.') >= 0 ? '.' : Counter.ofChars(text.replace("\n", "")).mostCommon().get(0);
    Pieces cells = Pieces.of(text, Pattern.compile("[^\\n\\w " + Pattern.quote("" + floor) + "]"));
    return Shrinker.lazily(
        Character.isLetterOrDigit(floor) ? 0 : (cells.all().size() + size - 1) / size,
        block ->
            cells.replacing(
                index -> index / size == block ? "" + floor : cells.all().get(index).group()));
  }

  /**
   * The text with the same field gone from every line: "1 2\n3 4" gives "1\n3". The first field
   * stays.
   */
  static List<String> withoutField(String text) {
    List<Pieces> lines = text.lines().map(line -> Pieces.of(line, FIELD)).toList();
    int fields = lines.stream().mapToInt(line -> line.all().size()).max().orElse(0);
    return Shrinker.lazily(
        lines.size() > 1 && fields > 1 ? Math.min(fields - 1, MOST_FIELDS) : 0,
        field ->
            lines.stream()
                .map(line -> line.without(index -> index == field + 1))
                .collect(joining("\n", "", "\n")));
  }

  /** The lines from {@code top} up to {@code bottom}, which are all as long. */
  private record Block(List<String> lines, int top, int bottom) {
    static Block largestGrid(String text) {
      List<String> lines = text.lines().toList();
      Block largest = new Block(lines, 0, 0);
      for (int top = 0, bottom = 0; top < lines.size(); top = bottom) {
        while (bottom < lines.size() && lines.get(bottom).length() == lines.get(top).length()) {
          bottom++;
        }
        Block block = new Block(lines, top, bottom);
        if (block.height() > 1
            && block.width() * block.height() > largest.width() * largest.height()) {
          largest = block;
        }
      }
      return largest;
    }

    int height() {
      return bottom - top;
    }

    int width() {
      return height() == 0 ? 0 : lines.get(top).length();
    }

    /** The text without a band of columns, and a band of rows unless {@code row} is negative. */
    String cut(int row, int column, int size) {
      StringBuilder text = new StringBuilder();
      for (int y = 0; y < lines.size(); y++) {
        if (y < top || y >= bottom) {
          text.append(lines.get(y)).append('\n');
        } else if (row < 0 || y - top < row || y - top >= row + size) {
          text.append(new StringBuilder(lines.get(y)).delete(column, column + size)).append('\n');
        }
      }
      return text.toString();
    }
  }
}
