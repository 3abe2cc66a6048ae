package aoc.internal.patterns;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * Life's run-length encoding. After {@code #} comments and the header {@code x = 3, y = 3, rule =
 * B3/S23}, {@code b} is a dead cell, {@code o} a live one, {@code $} ends a row and {@code !} the
 * pattern, and a number repeats the next symbol. The glider is {@code bo$2bo$3o!}.
 */
public final class Rle {
  private static final int LINE_LENGTH = 70;
  private static final java.util.regex.Pattern HEADER =
      java.util.regex.Pattern.compile(
          "(?i)\\s*+x\\s*+=\\s*+(\\d++)\\s*+,\\s*+y\\s*+=\\s*+(\\d++)\\s*+(?:,\\s*+rule\\s*+=(.*+))?");

  private Rle() {}

  /**
   * Reads a pattern, trimmed to its live cells. The header may be left out, as it is when a body is
   * pasted. Throws {@link BadInputException} with the line and column.
   */
  public static PatternFile read(Input input) {
    return read(input.lines());
  }

  /** The header and the body, in lines of at most 70 characters that each end with a newline. */
  public static String write(Pattern pattern, String rule) {
    StringBuilder text = new StringBuilder();
    text.append("x = " + pattern.width() + ", y = " + pattern.height() + ", rule = " + rule + "\n");
    int writtenRow = 0;
    for (int y = 0; y < pattern.height(); y++) {
      for (int start = 0, end; start < pattern.width(); start = end) {
        boolean alive = pattern.alive(start, y);
        end = start;
        while (end < pattern.width() && pattern.alive(end, y) == alive) {
          end++;
        }
        if (alive || end < pattern.width()) {
          appendRun(text, y - writtenRow, '$');
          writtenRow = y;
          appendRun(text, end - start, alive ? 'o' : 'b');
        }
      }
    }
    appendRun(text, 1, '!');
    return text.append('\n').toString();
  }

  private static void appendRun(StringBuilder text, int count, char symbol) {
    if (count == 0) {
      return;
    }
    String run = (count == 1 ? "" : Integer.toString(count)) + symbol;
    if (text.length() - text.lastIndexOf("\n") - 1 + run.length() > LINE_LENGTH) {
      text.append('\n');
    }
    text.append(run);
  }

  /** Whether the first line that is no comment is a header, or the start of a bare body. */
  static boolean recognises(List<Line> lines) {
    int first = firstContent(lines);
    if (first == lines.size()) {
      return false;
    }
    String text = lines.get(first).text().strip();
    return text.matches("[xX]\\s*+=.*+")
        || text.matches("(?=.*[$!])[0-9bo$][0-9bo$\\s]*+(!.*+)?")
        || text.matches("[0-9b]*+o[0-9bo]*+");
  }

  static PatternFile read(List<Line> lines) {
    int first = firstContent(lines);
    if (first == lines.size()) {
      throw new BadInputException("expected an RLE pattern, but found only comments");
    }
    Line top = lines.get(first);
    Optional<String> rule = ruleInComments(lines.subList(0, first));
    double width = 0;
    double height = 0;
    if (top.text().indexOf('=') >= 0) {
      Matcher header = HEADER.matcher(top.text());
      if (!header.matches()) {
        throw top.expected("an RLE header like \"x = 3, y = 3, rule = B3/S23\"");
      }
      // Other programs ignore the declared size, so files where it is wrong are common.
      width = Double.parseDouble(header.group(1));
      height = Double.parseDouble(header.group(2));
      rule = header.group(3) == null ? rule : Optional.of(header.group(3).strip());
      first++;
    }
    RleBody body = readBody(lines.subList(first, lines.size()), rule);
    if (body.stopsShortOf(width, height)) {
      throw new BadInputException(
          "the RLE pattern has no closing \"!\" and is smaller than its header says: is it cut short?"
              + " If it is whole, end it with \"!\"");
    }
    return PatternFile.of(body.pattern(), rule);
  }

  private static RleBody readBody(List<Line> lines, Optional<String> rule) {
    RleBody body = new RleBody(rule.filter(RuleText::keepsHistory).isPresent());
    try {
      lines.stream().filter(line -> !isComment(line)).forEach(body::read);
    } catch (BadInputException e) {
      // A strange symbol is usually a state of a strange rule, and naming that is more help.
      rule.ifPresent(RuleText::birthFirst);
      throw e;
    }
    return body;
  }

  /**
   * Older files give the rule as {@code #r 23/3}. {@code #R} is a position, unless it has a slash.
   */
  private static Optional<String> ruleInComments(List<Line> comments) {
    return comments.stream()
        .map(line -> line.text().strip())
        .filter(text -> text.matches("#r(\\s++\\S++|\\S*/\\S*)|#R\\s++\\S*/\\S*"))
        .map(text -> text.substring(2).strip())
        .reduce((earlier, later) -> later);
  }

  private static int firstContent(List<Line> lines) {
    int index = 0;
    while (index < lines.size() && isComment(lines.get(index))) {
      index++;
    }
    return index;
  }

  private static boolean isComment(Line line) {
    return line.text().isBlank() || line.text().stripLeading().startsWith("#");
  }
}
