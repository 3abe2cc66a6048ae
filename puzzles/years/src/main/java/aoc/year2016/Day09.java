package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.nio.CharBuffer;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Day 9: Explosives in Cyberspace.
 *
 * <p>Techniques: parsing, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need the text, or only its length?</i>
 *
 * <p>Only the length. Walk along the input: a plain character adds one, and a marker adds its
 * section's length times its count, after which you jump past the whole section. The line break at
 * the end is no data.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is the length of a section that has markers of its own?</i>
 *
 * <p>That is the same question about a shorter text. So let the function call itself on the
 * section, and multiply the result by the count, in 64 bits. This needs each inner marker to stay
 * within its section, which real inputs do, though the statement does not promise it.
 *
 * <h2>The code</h2>
 *
 * <p>If an inner marker reaches out of its section, the copies differ in what follows them. They
 * are then written out in the marker's place, and read again:
 *
 * <pre>
 * (6x2)Q(2x3)RST    the section is "Q(2x3)"
 * Q(2x3)Q(2x3)RST   the section is "Q("
 * QQ(Q(Q(2x3)RST    a bracket that opens no marker is data
 * QQ(Q(QRSRSRST     13 characters
 * </pre>
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final Pattern MARKER = Pattern.compile("\\((\\d+)x(\\d+)\\)");
  private static final int DEEPEST = 2000;

  /** Overlapping markers need not ever end: "(5x2)(5x2)" becomes itself. */
  private static final int MOST_WRITTEN_OUT = 1 << 24;

  @Override
  public List<Example> examples() {
    // One E, twice a section of 7 that holds three times LF, and one S.
    return List.of(Example.of("E(7x2)(2x3)LFS\n").part1(16).part2(14));
  }

  @Override
  public Object part1(Input input) {
    return versionOne(parse(input));
  }

  @Override
  public Object part2(Input input) {
    Line file = parse(input);
    versionOne(file); // It can say where a broken marker is.
    return versionTwo(CharBuffer.wrap(file.text().toCharArray()));
  }

  private static long versionOne(Line file) {
    long length = 0;
    int at = 0;
    for (int open; (open = file.text().indexOf('(', at)) >= 0; ) {
      int start = file.text().indexOf(')', open) + 1;
      int[] marker =
          file.slice(open, start == 0 ? file.length() : start).ints("({}x{})", 0, Input.MAX_BYTES);
      if (start + marker[0] > file.length()) {
        throw file.slice(open).error("this marker reaches beyond the end of the file");
      }
      length = Math.addExact(length, open - at + (long) marker[0] * marker[1]);
      at = start + marker[0];
    }
    return length + file.length() - at;
  }

  private static long versionTwo(CharBuffer file) {
    long length = 0;
    long written = 0;
    for (CharBuffer rest = file; rest.hasRemaining(); ) {
      Matcher marker = MARKER.matcher(rest);
      if (!marker.lookingAt()) {
        rest.get();
        length = Math.incrementExact(length);
        continue;
      }
      int times = number(marker, 2);
      int end = marker.end() + number(marker, 1);
      if (end > rest.length()) {
        throw new BadInputException(marker.group() + " reaches beyond the end of the file");
      }
      CharBuffer section = rest.subSequence(marker.end(), end);
      rest.position(rest.position() + end);
      OptionalLong once = lengthAlone(section, 0);
      if (once.isPresent()) {
        length = Math.addExact(length, Math.multiplyExact(once.getAsLong(), times));
        continue;
      }
      written += (long) section.length() * times;
      if (written > MOST_WRITTEN_OUT) {
        throw new DeclinedException(
            "it writes out at most " + MOST_WRITTEN_OUT + " characters for markers that overlap");
      }
      rest = prepend(section.toString().repeat(times), rest);
    }
    return length;
  }

  /** A section's length in version two; empty if that depends on what follows it. */
  private static OptionalLong lengthAlone(CharBuffer section, int depth) {
    if (depth > DEEPEST) {
      throw new DeclinedException("it takes markers that are nested at most " + DEEPEST + " deep");
    }
    long length = 0;
    for (int at = 0; at < section.length(); ) {
      if (section.charAt(at) == '(') {
        Matcher marker = MARKER.matcher(section).region(at, section.length());
        if (marker.lookingAt()) {
          at = marker.end() + number(marker, 1);
          OptionalLong once =
              at > section.length()
                  ? OptionalLong.empty()
                  : lengthAlone(section.subSequence(marker.end(), at), depth + 1);
          if (once.isEmpty()) {
            return once;
          }
          length = Math.addExact(length, Math.multiplyExact(once.getAsLong(), number(marker, 2)));
          continue;
        }
        if (marker.hitEnd()) {
          return OptionalLong.empty(); // The section ends in what may be half a marker.
        }
      }
      at++;
      length = Math.incrementExact(length);
    }
    return OptionalLong.of(length);
  }

  private static int number(Matcher marker, int group) {
    double number = Double.parseDouble(marker.group(group));
    if (number > Input.MAX_BYTES) {
      throw new BadInputException(marker.group() + " has a number above " + Input.MAX_BYTES);
    }
    return (int) number;
  }

  /** Uses the room of what has been read, and doubles the buffer when that is too little. */
  private static CharBuffer prepend(String text, CharBuffer rest) {
    if (rest.position() < text.length()) {
      int room = text.length() + rest.remaining();
      return prepend(
          text,
          CharBuffer.allocate(room + rest.remaining()).position(room).put(rest).position(room));
    }
    int start = rest.position() - text.length();
    return rest.position(start).put(text).position(start);
  }

  private static Line parse(Input input) {
    List<Line> lines = input.trimmed().lines();
    lines.forEach(
        line -> line.words().forEach(word -> word.only("ABCDEFGHIJKLMNOPQRSTUVWXYZx0123456789()")));
    String data = input.trimmed().text().replaceAll("\\s", "");
    // The file's own line places errors, unless white space has moved them.
    return lines.size() == 1 && lines.get(0).length() == data.length()
        ? lines.get(0)
        : Input.of(data).line();
  }
}
