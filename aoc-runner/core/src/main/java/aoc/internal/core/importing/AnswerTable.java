package aoc.internal.core.importing;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a table of {@code day, part1, part2}, separated by tabs, semicolons or commas. A heading
 * may order the columns as it likes and add others; lines above it are a title.
 */
public final class AnswerTable {
  /** One answer, and the line it is on. */
  public record Entry(int line, PuzzleId puzzle, Part part, String value) {}

  private static final List<String> USUAL_COLUMNS = List.of("day", "part1", "part2");
  private static final Pattern DAY = Pattern.compile("(?i)(?:day ?)?(\\d{1,3})(?:[.,]0+)?");
  private static final Pattern ROUNDED = Pattern.compile("-?\\d([.,]\\d+)?[eE]\\+\\d+");
  private static final Pattern REFORMATTED =
      Pattern.compile(
          "\\d+-|-?\\d+\\.0|-?\\d{1,3}(?:[ .'\u00a0\u202f]\\d{3})+|-?\\d{1,3}(?:,\\d{3}){2,}");
  private static final Pattern NO_ANSWER =
      Pattern.compile("(?i)|[-\u2013\u2014?]|#?n/?a|null|none|nan");

  private final int year;
  private final char separator;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private List<String> columns = USUAL_COLUMNS;
  private boolean started;

  private AnswerTable(int year, char separator) {
    this.year = year;
    this.separator = separator;
  }

  /** Every answer in the table; throws at the first line that cannot be read. */
  public static List<Entry> parse(Input input, int year) {
    AnswerTable table = new AnswerTable(year, separatorOf(input));
    try (CsvReader<CsvRecord> records =
        CsvReader.builder().fieldSeparator(table.separator).ofCsvRecord(input.text())) {
      for (CsvRecord record : records) {
        int line = (int) record.getStartingLineNumber();
        try {
          table.row(
              line,
              record.getFields().stream()
                  .map(cell -> cell.replaceAll("^[\\s\\h]+|[\\s\\h]+$", ""))
                  .toList());
        } catch (BadInputException e) {
          throw new BadInputException(e.getMessage(), line, 0);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (table.entries.isEmpty()) {
      throw new BadInputException(
          "found no answers: expected rows of day, part1 and part2, separated by tabs, commas or semicolons");
    }
    return List.copyOf(table.entries.values());
  }

  /** Answers can hold commas but never tabs, so the rarer separators are tried first. */
  private static char separatorOf(Input input) {
    for (char candidate : "\t;|".toCharArray()) {
      if (input.text().lines().filter(line -> line.indexOf(candidate) >= 0).count() * 2
          >= input.text().lines().filter(line -> !line.isBlank()).count()) {
        return candidate;
      }
    }
    return input.text().contains("\t") ? '\t' : ',';
  }

  private void row(int line, List<String> cells) {
    List<String> names =
        cells.stream()
            .map(
                cell ->
                    cell.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9]", "")
                        .replaceFirst("^(?:p|answer|star)([12])$", "part$1"))
            .toList();
    if (cells.stream().allMatch(String::isEmpty) || cells.get(0).matches("#( .*)?")) {
      return;
    }
    if (names.contains("day") && (names.contains("part1") || names.contains("part2"))) {
      columns = names;
      started = true;
      return;
    }
    if (!started && names.contains("day") && cells.size() > 1) {
      throw new BadInputException(
          "expected the columns day, part1 and part2, but found " + String.join(", ", cells));
    }
    Matcher day = DAY.matcher(cell(cells, "day"));
    if (!day.matches()) {
      if (started
          || (cell(cells, "part1").matches("-?\\d+") && cell(cells, "part2").matches("-?\\d+"))) {
        throw new BadInputException(
            "expected a day's number, but found \"" + cell(cells, "day") + "\"");
      }
      return;
    }
    started = true;
    if (columns.contains("year") && !cell(cells, "year").equals("" + year)) {
      return;
    }
    PuzzleId puzzle = new PuzzleId(year, Integer.parseInt(day.group(1)));
    List<String> whole = rejoined(cells);
    // Data tools write a column of integers with a gap in it as "12.0".
    for (Part part : Part.values()) {
      add(
          new Entry(
              line,
              puzzle,
              part,
              cell(whole, "part" + part.number())
                  .replaceFirst("^(-?\\d{1,15})(\\.0+|,00)$", "$1")));
    }
  }

  /**
   * A last answer such as "ab,cd,ef" may be unquoted. Surplus numbers could belong to either part.
   */
  private List<String> rejoined(List<String> cells) {
    int last = columns.size() - 1;
    List<String> tail = cells.stream().skip(last).filter(cell -> !cell.isEmpty()).toList();
    if (cells.stream().skip(last + 1L).allMatch(String::isEmpty)) {
      return cells;
    }
    if (separator != ',' || tail.stream().anyMatch(cell -> cell.matches("-?\\d+"))) {
      throw new BadInputException(
          "this row has "
              + cells.size()
              + " cells, not "
              + columns.size()
              + "; put an answer that holds the separator in quotes");
    }
    return Stream.concat(cells.stream().limit(last), Stream.of(String.join(",", tail))).toList();
  }

  private void add(Entry entry) {
    if (NO_ANSWER.matcher(entry.value()).matches()) {
      return;
    }
    if (ROUNDED.matcher(entry.value()).matches() || REFORMATTED.matcher(entry.value()).matches()) {
      throw new BadInputException(
          "\""
              + entry.value()
              + "\" looks like a number that a spreadsheet has reformatted; "
              + "save the column as text, or use 'aoc answer set' if it is meant");
    }
    if (!entry.puzzle().parts().contains(entry.part())) {
      throw new BadInputException(
          entry.puzzle()
              + " has no "
              + entry.part()
              + ", but the table gives \""
              + entry.value()
              + "\"");
    }
    Entry earlier = entries.putIfAbsent(entry.puzzle() + " " + entry.part(), entry);
    if (earlier != null && !earlier.value().equals(entry.value())) {
      throw new BadInputException(
          "line "
              + earlier.line()
              + " gives another answer for "
              + entry.puzzle()
              + " "
              + entry.part());
    }
  }

  private String cell(List<String> cells, String column) {
    int index = columns.indexOf(column);
    return index < 0 || index >= cells.size() ? "" : cells.get(index);
  }
}
