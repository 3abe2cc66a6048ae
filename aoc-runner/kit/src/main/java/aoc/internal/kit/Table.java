package aoc.internal.kit;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Text in aligned columns. Cells may hold ANSI colours, which take no room. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();
  private final Set<Integer> rightAligned = new HashSet<>();

  /** Aligns these columns, counted from 0, to the right. */
  public Table alignRight(Integer... columns) {
    rightAligned.addAll(List.of(columns));
    return this;
  }

  /** Adds a row; a heading is a row like any other. */
  public Table row(Object... cells) {
    return row(Arrays.asList(cells));
  }

  /** Adds a row. */
  public Table row(List<?> cells) {
    rows.add(cells.stream().map(String::valueOf).toList());
    return this;
  }

  /** Prints the rows, with two spaces between columns. */
  public void print(PrintWriter out) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        line.add(rightAligned.contains(column) ? padding + cell : cell + padding);
      }
      out.println(line.toString().stripTrailing());
    }
  }

  /** The columns that a text takes up. */
  public static int width(String cell) {
    cell = cell.replace(Styles.MARK, '\033');
    String visible = cell.indexOf('\033') < 0 ? cell : cell.replaceAll("\033\\[[0-9;]*m", "");
    return visible.codePointCount(0, visible.length());
  }
}
