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
    return text.matches("[xX]\\s*+=.*+") || text.matches("(?=.*[$!])[0-9bo$][0-9bo$\\s]*+(!.*+)?");
  }

  static PatternFile read(List<Line> lines) {
    int first = firstContent(lines);
    if (first == lines.size()) {
      throw new BadInputException("expected an RLE pattern, but found only comments");
    }
    Line top = lines.get(first);
    Optional<String> rule = Optional.empty();
    if (top.text().indexOf('=') >= 0) {
      Matcher header = HEADER.matcher(top.text());
      if (!header.matches()) {
        throw top.expected("an RLE header like \"x = 3, y = 3, rule = B3/S23\"");
      }
      // Other programs ignore the declared size, so files where it is wrong are common.
      rule = Optional.ofNullable(header.group(3)).map(String::strip).map(Rle::birthFirst);
      first++;
    }
    RleBody body = new RleBody();
    for (Line line : lines.subList(first, lines.size())) {
      if (!isComment(line) && body.read(line)) {
        return new PatternFile(body.pattern(), rule);
      }
    }
    throw lines
        .get(lines.size() - 1)
        .error("the RLE pattern has no closing \"!\": is it cut short?");
  }

  /** The older notation, {@code 23/3}, has no letters and puts survival first. */
  private static String birthFirst(String rule) {
    return rule.replaceFirst("^(\\d*+)/(\\d*+)$", "B$2/S$1");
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
