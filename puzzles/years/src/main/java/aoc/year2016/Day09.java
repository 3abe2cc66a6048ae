package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 9: Explosives in Cyberspace.
 *
 * <p>Only lengths are needed: a marker adds its section's length, so many times over. In version
 * two that length is found in the same way. This needs each inner marker to stay within the section
 * around it, and declines if one does not.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final int DEEPEST = 2000;

  private enum Version {
    ONE,
    TWO
  }

  @Override
  public List<Example> examples() {
    // One E, twice a section of 7 that holds three times LF, and one S.
    return List.of(Example.of("E(7x2)(2x3)LFS\n").part1(16).part2(14));
  }

  @Override
  public Object part1(Input input) {
    return length(input, Version.ONE);
  }

  @Override
  public Object part2(Input input) {
    return length(input, Version.TWO);
  }

  private static long length(Input input, Version version) {
    List<Line> lines = input.trimmed().lines();
    lines.forEach(
        line -> line.words().forEach(word -> word.only("ABCDEFGHIJKLMNOPQRSTUVWXYZx0123456789()")));
    String data = input.trimmed().text().replaceAll("\\s", "");
    // The file's own line places errors, unless white space has moved them.
    Line file =
        lines.size() == 1 && lines.get(0).length() == data.length()
            ? lines.get(0)
            : Input.of(data).line();
    return length(file, version, 0);
  }

  private static long length(Line section, Version version, int depth) {
    if (depth > DEEPEST) {
      throw new DeclinedException("it takes markers that are nested at most " + DEEPEST + " deep");
    }
    long length = 0;
    int at = 0;
    for (int open; (open = section.text().indexOf('(', at)) >= 0; ) {
      int start = section.text().indexOf(')', open) + 1;
      int[] marker =
          section
              .slice(open, start == 0 ? section.length() : start)
              .ints("({}x{})", 0, Input.MAX_BYTES);
      if (start + marker[0] > section.length()) {
        throw depth == 0
            ? section.slice(open).error("this marker reaches beyond the end of the file")
            : new DeclinedException("it needs each marker to stay within the section around it");
      }
      long once =
          version == Version.ONE
              ? marker[0]
              : length(section.slice(start, start + marker[0]), version, depth + 1);
      length = Math.addExact(length, Math.addExact(open - at, Math.multiplyExact(once, marker[1])));
      at = start + marker[0];
    }
    return Math.addExact(length, section.length() - at);
  }
}
