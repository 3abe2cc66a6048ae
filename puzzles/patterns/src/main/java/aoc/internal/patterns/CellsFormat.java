package aoc.internal.patterns;

import aoc.api.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * Life's {@code .cells} files: {@code O} or {@code *} is alive, {@code .} is dead, and a line that
 * starts with {@code !} is a comment. Rows may stop short, or be empty.
 */
final class CellsFormat {
  private static final String ALIVE = "O*";

  private CellsFormat() {}

  /** Whichever comes first decides, so that a stray O in a grid of # is reported as such. */
  static boolean recognises(List<Line> lines) {
    for (Line line : lines) {
      String text = line.text();
      for (int x = 0; x < text.length(); x++) {
        if (text.charAt(x) != '.' && text.charAt(x) != ' ') {
          return text.startsWith("!") || ALIVE.indexOf(text.charAt(x)) >= 0;
        }
      }
    }
    return false;
  }

  static Pattern read(List<Line> lines) {
    List<String> rows = new ArrayList<>();
    int width = 0;
    for (Line line : lines) {
      if (!line.text().startsWith("!")) {
        String row = row(line);
        rows.add(row);
        width = Math.max(width, row.length());
      }
    }
    if (width == 0) {
      throw lines.get(lines.size() - 1).error("the file ends before any row of cells");
    }
    return Pattern.of(
        width, rows.size(), (x, y) -> x < rows.get(y).length() && rows.get(y).charAt(x) != '.');
  }

  private static String row(Line line) {
    String row = line.text();
    for (int x = 0; x < row.length(); x++) {
      if (row.charAt(x) != '.' && ALIVE.indexOf(row.charAt(x)) < 0) {
        throw line.slice(x, x + 1).expected("O or . in a .cells file");
      }
    }
    return row;
  }
}
