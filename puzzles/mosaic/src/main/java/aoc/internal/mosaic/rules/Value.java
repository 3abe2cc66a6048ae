package aoc.internal.mosaic.rules;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.internal.kit.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** A TOML value that knows its key and its line, and so can say what is wrong with it. */
final class Value {
  private final Object content;
  private final String key;
  private final int line;

  private Value(Object content, String key, int line) {
    this.content = content;
    this.key = key;
    this.line = line;
  }

  /** The table of a whole document. */
  static Value parse(String text) {
    TomlParseResult document;
    try {
      document = Toml.parse(text);
    } catch (StackOverflowError e) {
      throw new BadInputException("the file's lists or tables are nested too deeply");
    }
    if (document.hasErrors()) {
      TomlParseError error = document.errors().get(0);
      throw new BadInputException(
          "this is not TOML: " + error.getMessage(),
          error.position().line(),
          error.position().column());
    }
    return new Value(document, "the file", 0);
  }

  int line() {
    return line;
  }

  BadInputException error(String problem) {
    return new BadInputException(problem, line, 0);
  }

  boolean isText() {
    return content instanceof String;
  }

  boolean isList() {
    return content instanceof TomlArray;
  }

  boolean isTable() {
    return content instanceof TomlTable;
  }

  String text() {
    if (content instanceof String text) {
      return text;
    }
    throw expected("text in quotes");
  }

  /** Text that is fit to print on one line. */
  String label() {
    if (text().isBlank() || text().chars().anyMatch(Character::isISOControl)) {
      throw error(key + ": a name cannot be blank or hold control characters");
    }
    return text();
  }

  /** Text that must be one of some words. */
  String choice(String kind, List<String> words) {
    if (!words.contains(label())) {
      throw error(Names.unknown(kind, text(), words).getMessage());
    }
    return text();
  }

  int integer(int min, int max) {
    if (content instanceof Long number && number >= min && number <= max) {
      return number.intValue();
    }
    throw expected("an integer from " + min + " to " + max);
  }

  /** The rows of a picture in a string. Indentation and blank lines do not count. */
  List<String> rows(int height, int width) {
    List<String> rows = text().lines().map(String::strip).filter(row -> !row.isEmpty()).toList();
    if (rows.size() != height) {
      throw error(key + " has " + rows.size() + " rows, but the grid has " + height);
    }
    for (int row = 0; row < height; row++) {
      int length = (int) rows.get(row).codePoints().count();
      if (length != width) {
        throw error(
            "row " + (row + 1) + " of " + key + " has " + length + " cells, but needs " + width);
      }
    }
    return rows;
  }

  List<Value> list() {
    if (content instanceof TomlArray array) {
      return IntStream.range(0, array.size())
          .mapToObj(i -> new Value(array.get(i), key, array.inputPositionOf(i).line()))
          .toList();
    }
    throw expected("a list in square brackets");
  }

  /** A list of a given length, whose form is shown in the error. */
  List<Value> list(int length, String form) {
    if (!isList() || list().size() != length) {
      throw expected(form);
    }
    return list();
  }

  /** The tables under a key, whether written once as [key] or often as [[key]]. */
  List<Value> tables(String name) {
    return find(name)
        .map(value -> value.isList() ? value.list() : List.of(value))
        .orElse(List.of());
  }

  Optional<Value> find(String name) {
    List<String> path = List.of(name);
    return Optional.ofNullable(table().get(path))
        .map(found -> new Value(found, "'" + name + "'", lineOf(name)));
  }

  Value get(String name) {
    return find(name).orElseThrow(() -> error(key + " needs '" + name + "'"));
  }

  /** Rejects the first key that is not one of these. */
  void allowOnly(List<String> names) {
    Optional<String> stranger =
        table().keySet().stream()
            .filter(name -> !names.contains(name))
            .min(Comparator.comparingInt(this::lineOf));
    if (stranger.isPresent()) {
      String name = Toml.tomlEscape(stranger.get()).toString();
      throw get(stranger.get()).error(Names.unknown("key", name, names).getMessage());
    }
  }

  /** Rejects a table that has both keys. */
  void allowOneOf(String first, String second) {
    if (find(first).isPresent() && find(second).isPresent()) {
      throw get(second).error("give either '" + first + "' or '" + second + "', not both");
    }
  }

  BadInputException expected(String what) {
    return error(key + ": expected " + what + ", but found " + found());
  }

  private String found() {
    if (content instanceof TomlArray array) {
      return "a list of " + array.size();
    }
    if (content instanceof String text) {
      return '"' + Toml.tomlEscape(text.substring(0, Math.min(text.length(), 40))).toString() + '"';
    }
    return isTable() ? "a table" : content.toString();
  }

  private int lineOf(String name) {
    return requireNonNull(table().inputPositionOf(List.of(name))).line();
  }

  private TomlTable table() {
    if (content instanceof TomlTable table) {
      return table;
    }
    throw expected("a table");
  }
}
