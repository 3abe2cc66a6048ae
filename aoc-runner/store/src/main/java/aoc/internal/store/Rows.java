package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;

/**
 * A file of tab-separated rows under a "#" heading. Whatever a cell holds is read back, since all
 * that a text file cannot carry is escaped.
 *
 * <p>Release 1.0 could write a row that it could not read: one with a raw NUL character, or of over
 * 16 MiB. Such a row is <em>spoiled</em>. It is passed over, so that the other rows still count.
 */
public final class Rows {
  private static final int LARGEST_FILE = 256 << 20;
  private static final String ESCAPED = "\\\t\n\r";
  private static final String ESCAPES = "\\tnr";

  private final Path file;
  private final List<String> columns;

  /** The file, which need not exist, and the names of its columns. */
  public Rows(Path file, String... columns) {
    this.file = file;
    this.columns = List.of(columns);
  }

  /** Parses every row. The parser rejects one by throwing bad input or an illegal argument. */
  public <T> List<T> read(Function<List<String>, T> parser) {
    List<T> rows = new ArrayList<>();
    for (Line line : lines()) {
      if (line.text().isBlank() || line.text().startsWith("#") || isSpoiled(line)) {
        continue;
      }
      List<String> cells = line.split("\t").stream().map(cell -> unescape(cell.text())).toList();
      try {
        if (cells.size() != columns.size()) {
          throw new IllegalArgumentException("wrong number of cells");
        }
        rows.add(parser.apply(cells));
      } catch (BadInputException | IllegalArgumentException e) {
        throw new StoreException(
            file
                + " is damaged: "
                + line.expected("tab-separated " + String.join(", ", columns)).getMessage());
      }
    }
    return rows;
  }

  /** Replaces the file. If it had spoiled rows, a copy of it stays beside it. */
  public void write(List<List<String>> rows) {
    StringBuilder text = new StringBuilder("# " + String.join("\t", columns) + "\n");
    for (List<String> row : rows) {
      String line = row.stream().map(Rows::escape).collect(joining("\t"));
      if (line.length() > Input.MAX_BYTES || text.length() + line.length() > LARGEST_FILE / 4) {
        throw new StoreException("cannot write " + file + ": it would be too large to read back");
      }
      text.append(line.startsWith("#") ? "\\u0023" + line.substring(1) : line).append('\n');
    }
    if (!spoiled().isEmpty()) {
      Disk.write(
          file.resolveSibling(file.getFileName() + ".spoiled"),
          Disk.bytes(file, LARGEST_FILE).orElseThrow());
    }
    Disk.write(file, text.toString().getBytes(UTF_8));
  }

  /** A sentence about each spoiled row. */
  List<String> spoiled() {
    return lines().stream()
        .filter(Rows::isSpoiled)
        .map(
            line ->
                file
                    + ": line "
                    + line.number()
                    + " is too long or is not text, and is ignored; delete that line")
        .toList();
  }

  private List<Line> lines() {
    byte[] bytes = Disk.bytes(file, LARGEST_FILE).orElse(new byte[0]);
    try {
      return Input.decode(bytes).lines();
    } catch (BadInputException e) {
      if (bytes.length > LARGEST_FILE || bytes[0] != '#') {
        throw new StoreException(file + " is damaged: " + e.getMessage());
      }
      return Input.of(new String(bytes, UTF_8)).lines(); // As we wrote it, so it is UTF-8.
    }
  }

  private static boolean isSpoiled(Line line) {
    return line.text().length() > Input.MAX_BYTES || line.text().indexOf('\0') >= 0;
  }

  private static String escape(String cell) {
    StringBuilder text = new StringBuilder();
    for (int c : cell.codePoints().toArray()) {
      int escape = ESCAPED.indexOf(c);
      if (escape >= 0) {
        text.append('\\').append(ESCAPES.charAt(escape));
      } else if (c == 0 || Character.getType(c) == Character.SURROGATE) {
        text.append("\\u").append(HexFormat.of().toHexDigits((char) c));
      } else {
        text.appendCodePoint(c);
      }
    }
    return text.toString();
  }

  private static String unescape(String cell) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < cell.length(); i++) {
      char next = cell.charAt(i) == '\\' && i + 1 < cell.length() ? cell.charAt(i + 1) : ' ';
      if (ESCAPES.indexOf(next) >= 0) {
        text.append(ESCAPED.charAt(ESCAPES.indexOf(next)));
        i++;
      } else if (next == 'u'
          && i + 6 <= cell.length()
          && cell.substring(i + 2, i + 6).chars().allMatch(HexFormat::isHexDigit)) {
        text.append((char) HexFormat.fromHexDigits(cell, i + 2, i + 6));
        i += 5;
      } else {
        text.append(cell.charAt(i));
      }
    }
    return text.toString();
  }
}
