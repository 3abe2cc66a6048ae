package aoc.internal.mosaic.rules;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.UserFiles;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.RuleSet;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Grids as text, in two forms. Digits are one row to a line, with a dot for an empty cell and a
 * blank line between grids. An attempt lists moves, and so keeps their order. Either may stand for
 * the other: digits count as moves in reading order.
 */
public final class Grids {
  /** The colour of a cell that has none yet. */
  public static final int EMPTY = -1;

  private static final String MAGIC = "aoc-mosaic-attempt";
  public static final OutputKind ATTEMPT_FILE = new OutputKind("a mosaic's attempt", MAGIC);

  private static final int VERSION = 1;
  private static final String SEPARATORS = " \t,;\u00a0";

  private Grids() {}

  /**
   * A full grid of these rules' size and colours. One with dots is the user's own work, and other
   * lines of digits may be anything, such as a puzzle's input.
   */
  public static OutputKind gridFile(RuleSet rules) {
    String digits = Palette.DIGITS.substring(0, rules.colours());
    return new OutputKind(
        "a full grid of this mosaic",
        "(?:[%s]{%s}(?:\\R|\\z)){%s}+\\z".formatted(digits, rules.width(), rules.height()));
  }

  /** The colour of every cell after some moves. */
  public static int[] colours(RuleSet rules, List<Move> moves) {
    int[] grid = new int[rules.cells()];
    Arrays.fill(grid, EMPTY);
    moves.forEach(move -> grid[move.cell()] = move.colour());
    return grid;
  }

  /** The grid as rows of digits. */
  public static List<String> rows(RuleSet rules, List<Move> moves) {
    char[] digits = new char[rules.cells()];
    Arrays.fill(digits, '.');
    moves.forEach(move -> digits[move.cell()] = Palette.DIGITS.charAt(move.colour()));
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < rules.height(); row++) {
      rows.add(new String(digits, row * rules.width(), rules.width()));
    }
    return rows;
  }

  /** The text of an attempt file. */
  public static String attempt(RuleSet rules, List<Move> moves) {
    StringBuilder text = new StringBuilder(MAGIC + " " + VERSION + "\n");
    text.append("size " + rules.height() + " " + rules.width() + "\n# row column colour\n");
    for (Move move : moves) {
      int row = move.cell() / rules.width() + 1;
      text.append(row + " " + (move.cell() % rules.width() + 1) + " " + move.colour() + "\n");
    }
    return text.toString();
  }

  /** Every grid in a file of either form. */
  public static List<List<Move>> read(String file, InputStream stdin, RuleSet rules) {
    Input input = UserFiles.read(file, stdin);
    try {
      return parse(input, rules);
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(file));
    }
  }

  /** Every grid in a text of either form. */
  public static List<List<Move>> parse(Input input, RuleSet rules) {
    List<Line> lines =
        input.lines().stream()
            .filter(line -> !line.text().isBlank() && !line.text().strip().startsWith("#"))
            .toList();
    if (lines.isEmpty()) {
      throw new BadInputException("there is no grid in the file");
    }
    return lines.get(0).text().strip().startsWith(MAGIC)
        ? List.of(parseAttempt(lines, rules))
        : parseDigits(lines, rules);
  }

  private static List<List<Move>> parseDigits(List<Line> lines, RuleSet rules) {
    List<List<Move>> grids = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (i % rules.height() == 0) {
        grids.add(new ArrayList<>());
      }
      parseRow(lines.get(i), i % rules.height(), rules, grids.get(grids.size() - 1));
    }
    if (lines.size() % rules.height() != 0) {
      throw lines
          .get(lines.size() - 1)
          .error("the file ends after " + lines.size() + " rows, but a grid has " + rules.height());
    }
    return grids;
  }

  private static void parseRow(Line line, int row, RuleSet rules, List<Move> moves) {
    String digits = Palette.DIGITS.substring(0, rules.colours());
    int column = 0;
    for (int i = 0; i < line.text().length(); i++) {
      char mark = line.text().charAt(i);
      if (digits.indexOf(mark) >= 0) {
        moves.add(new Move(row * rules.width() + column++, digits.indexOf(mark)));
      } else if (mark == '.') {
        column++;
      } else if (SEPARATORS.indexOf(mark) < 0) {
        throw line.slice(i, i + 1).expected("a dot or one of \"" + digits + "\"");
      }
    }
    if (column != rules.width()) {
      throw line.error("this row has " + column + " cells, but the rules say " + rules.width());
    }
  }

  private static List<Move> parseAttempt(List<Line> lines, RuleSet rules) {
    expectWords(lines.get(0), MAGIC + " " + VERSION, "the format that this aoc reads");
    if (lines.size() < 2) {
      throw lines.get(0).error("the attempt ends before its size");
    }
    expectWords(lines.get(1), "size " + rules.height() + " " + rules.width(), "as in the rules");
    List<Move> moves = new ArrayList<>();
    BitSet filled = new BitSet();
    for (Line line : lines.subList(2, lines.size())) {
      List<Line> words = words(line);
      if (words.size() != 3) {
        throw line.expected("a row, a column and a colour");
      }
      int row = words.get(0).toInt(1, rules.height()) - 1;
      int cell = row * rules.width() + words.get(1).toInt(1, rules.width()) - 1;
      if (filled.get(cell)) {
        throw line.error("an earlier move has already coloured this cell");
      }
      filled.set(cell);
      moves.add(new Move(cell, words.get(2).toInt(0, rules.colours() - 1)));
    }
    return moves;
  }

  private static void expectWords(Line line, String text, String why) {
    if (!String.join(" ", words(line).stream().map(Line::text).toList()).equals(text)) {
      throw line.expected("\"" + text + "\", " + why);
    }
  }

  private static List<Line> words(Line line) {
    return line.split(" ").stream()
        .flatMap(piece -> piece.split("\t").stream())
        .filter(word -> !word.text().isEmpty())
        .toList();
  }
}
