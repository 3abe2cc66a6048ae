package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Predicate;

/**
 * Day 2: Password Philosophy.
 *
 * <p>Techniques: parsing, strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which four things does each line hold?</i>
 *
 * <p>Two numbers, a letter and a password; the numbers may have two digits. Count the letter in the
 * password, and accept the line if the count lies between the two numbers, both included.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is the index of a password's first letter, and what if both places match?</i>
 *
 * <p>The positions count from one, so take one off each before you index. Test both places, and
 * accept the line if the two results differ, which is called an exclusive or.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private record Entry(Line line, int low, int high, char letter, String password) {
    static Entry parse(Line line) {
      List<Line> fields = line.fields("{}-{} {}: {}");
      if (fields.get(2).text().length() != 1) {
        throw fields.get(2).expected("one letter");
      }
      return new Entry(
          line,
          fields.get(0).toInt(1, 9999),
          fields.get(1).toInt(1, 9999),
          fields.get(2).only(Require.LETTERS).charAt(0),
          fields.get(3).only(Require.LETTERS));
    }

    boolean hasCountInRange() {
      long count = password.chars().filter(each -> each == letter).count();
      return low <= count && count <= high;
    }

    boolean hasLetterAtOnePosition() {
      if (Math.max(low, high) > password.length()) {
        throw line.error("the password has no position " + Math.max(low, high));
      }
      return (password.charAt(low - 1) == letter) != (password.charAt(high - 1) == letter);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            2-4 q: qqzq
            1-2 m: mxm
            3-5 t: atttb
            2-3 k: zkz
            1-4 e: abce
            """)
            .part1(4)
            .part2(4));
  }

  @Override
  public Object part1(Input input) {
    return count(input, Entry::hasCountInRange);
  }

  @Override
  public Object part2(Input input) {
    return count(input, Entry::hasLetterAtOnePosition);
  }

  private static long count(Input input, Predicate<Entry> policy) {
    return input.trimmed().lines().stream().map(Entry::parse).filter(policy).count();
  }
}
