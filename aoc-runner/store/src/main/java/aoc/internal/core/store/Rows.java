package aoc.internal.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A file of tab-separated rows under a "#" heading, with tabs and line ends escaped in cells. */
public final class Rows {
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
    for (Line line : Disk.text(file).map(Input::lines).orElse(List.of())) {
      if (line.text().isBlank() || line.text().startsWith("#")) {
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

  /** Replaces the file. */
  public void write(List<List<String>> rows) {
    StringBuilder text = new StringBuilder("# " + String.join("\t", columns) + "\n");
    rows.forEach(
        row -> text.append(row.stream().map(Rows::escape).collect(joining("\t", "", "\n"))));
    Disk.write(file, text.toString().getBytes(UTF_8));
  }

  private static String escape(String cell) {
    return cell.replace("\\", "\\\\")
        .replace("\t", "\\t")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }

  private static String unescape(String cell) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < cell.length(); i++) {
      int escape =
          cell.charAt(i) == '\\' && i + 1 < cell.length()
              ? "\\tnr".indexOf(cell.charAt(i + 1))
              : -1;
      if (escape < 0) {
        text.append(cell.charAt(i));
      } else {
        text.append("\\\t\n\r".charAt(escape));
        i++;
      }
    }
    return text.toString();
  }
}
