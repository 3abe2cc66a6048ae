package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Day 8: Matchsticks.
 *
 * <p>Techniques: strings, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many characters does each kind of escape save when it is read?</i>
 *
 * <p>Only the difference is needed, so nothing has to be decoded. The two outer quotes save two,
 * and each escape saves all but one of its characters. Scan from the left and jump over each escape
 * whole, or the second of two backslashes will seem to start another.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which characters of a line get longer when it is quoted again?</i>
 *
 * <p>Each quote and each backslash gains one backslash, and the line gains two new outer quotes. So
 * count those two characters, and add two for each line.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"]|x\\p{XDigit}{2})");

  @Override
  public List<Example> examples() {
    // Decoding saves 2 + 1 + 3 and 2 + 1. Encoding adds 2 + 5 and 2 + 4.
    return List.of(Example.of("\"n\\\\o\\x4f\"\n\"el\\\"f\"\n").part1(9).part2(13));
  }

  @Override
  public Object part1(Input input) {
    return input.trimmed().lines().stream()
        .mapToLong(line -> line.length() - decodedLength(line))
        .sum();
  }

  @Override
  public Object part2(Input input) {
    long added = 0;
    for (Line line : input.trimmed().lines()) {
      decodedLength(line); // It must be a literal in this part too.
      added += 2 + line.chars().filter(c -> c == '"' || c == '\\').count();
    }
    return added;
  }

  private static int decodedLength(Line literal) {
    Line body = literal.fields("\"{}\"").get(0);
    Matcher escape = ESCAPE.matcher(body);
    int length = 0;
    for (int at = 0; at < body.length(); length++) {
      if (body.charAt(at) != '\\' && body.charAt(at) != '"') {
        at++;
      } else if (escape.region(at, body.length()).lookingAt()) {
        at = escape.end();
      } else {
        throw body.slice(at, at + 4).expected("one of the escapes \\\\, \\\" and \\x00 to \\xff");
      }
    }
    return length;
  }
}
