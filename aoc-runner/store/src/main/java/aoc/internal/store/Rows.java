package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.internal.kit.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A file of tab-separated rows under a "#" heading. Whatever a cell holds is read back, since all
 * that a text file cannot carry is escaped.
 */
public final class Rows {
  static final int LARGEST_FILE = 256 << 20;
  private static final String ESCAPED = "\\\t\n\r";
  private static final String ESCAPES = "\\tnr";

  private final Path file;
  private final Supplier<Optional<byte[]>> content;
  private final BiConsumer<Path, byte[]> writer;
  private final List<String> columns;

  /** The file, which need not exist, and the names of its columns. */
  public Rows(Path file, String... columns) {
    this(file, () -> Disk.bytes(file, LARGEST_FILE), Disk::write, columns);
  }

  Rows(Store store, Path file, String... columns) {
    this(file, () -> store.medium.bytes(file, LARGEST_FILE), store.medium::write, columns);
  }

  private Rows(
      Path file,
      Supplier<Optional<byte[]>> content,
      BiConsumer<Path, byte[]> writer,
      String... columns) {
    this.writer = writer;
    this.file = file;
    this.content = content;
    this.columns = List.of(columns);
  }

  /** Parses every row. The parser rejects one by throwing bad input or an illegal argument. */
  public <T> List<T> read(Function<List<String>, T> parser) {
    List<T> rows = new ArrayList<>();
    for (Line line : lines()) {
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
    for (List<String> row : rows) {
      String line = row.stream().map(Rows::escape).collect(joining("\t"));
      if (line.length() > Input.MAX_BYTES || text.length() + line.length() > LARGEST_FILE / 4) {
        throw new StoreException("cannot write " + file + ": it would be too large to read back");
      }
      text.append(line.startsWith("#") ? "\\u0023" + line.substring(1) : line).append('\n');
    }
    writer.accept(file, text.toString().getBytes(UTF_8));
  }

  private List<Line> lines() {
    byte[] bytes = content.get().orElse(new byte[0]);
    if (bytes.length > LARGEST_FILE) {
      throw new StoreException(file + " is damaged: it is larger than the limit of 256 MiB");
    }
    try {
      return Input.of(TextFile.of(bytes).text()).lines();
    } catch (BadInputException e) {
      throw new StoreException(file + " is damaged: " + e.getMessage());
    }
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
