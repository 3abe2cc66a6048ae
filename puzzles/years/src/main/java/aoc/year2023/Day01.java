package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 1: Trebuchet?!
 *
 * <p>Techniques: strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What if a line has only one digit?</i>
 *
 * <p>Then it is both the first and the last. Scan each line once from the left and once from the
 * right, and take ten times the one digit plus the other.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can two spelled digits share a letter?</i>
 *
 * <p>They can, as in "fiveight", so replacing words goes wrong, and so does a search that skips
 * what it has matched. Instead ask of each position whether a digit or a digit's name starts there.
 */
@AutoService(Day.class)
public final class Day01 extends Day {
  private static final List<String> NAMES =
      List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
  private static final int NONE = -1;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("x4twoy7\nsix1oneight\n").part1(47 + 11).part2(47 + 68));
  }

  @Override
  public Object part1(Input input) {
    return calibration(input, List.of());
  }

  @Override
  public Object part2(Input input) {
    return calibration(input, NAMES);
  }

  private static long calibration(Input input, List<String> names) {
    long sum = 0;
    for (Line line : input.trimmed().lines()) {
      line.only("abcdefghijklmnopqrstuvwxyz0123456789");
      sum += 10L * firstDigit(line, 0, 1, names) + firstDigit(line, line.length() - 1, -1, names);
    }
    return sum;
  }

  private static int firstDigit(Line line, int from, int step, List<String> names) {
    for (int at = from; at >= 0 && at < line.length(); at += step) {
      int digit = digitAt(line.text(), at, names);
      if (digit != NONE) {
        return digit;
      }
    }
    throw line.expected("a line with a digit");
  }

  private static int digitAt(String text, int at, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (text.startsWith(names.get(i), at)) {
        return i + 1;
      }
    }
    return Character.isDigit(text.charAt(at)) ? text.charAt(at) - '0' : NONE;
  }
}
