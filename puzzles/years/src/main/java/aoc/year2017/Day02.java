package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 2: Corruption Checksum.
 *
 * <p>Techniques: parsing, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where are a row's smallest and largest numbers, once it is sorted?</i>
 *
 * <p>At its two ends. Split each line at any white space, since the gaps are tabs, and turn the
 * pieces into numbers before you compare them.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which pairs of a row are worth testing?</i>
 *
 * <p>In a sorted row a number can only divide those after it. Test each such pair for a remainder
 * of zero, and add the quotient. Never pair a number with itself.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private static final int LONGEST_ROW = 1000;

  @Override
  public List<Example> examples() {
    // (21 - 5) + (20 - 3), and 21 / 7 + 20 / 4.
    return List.of(Example.of("7\t5\t21\n20\t3\t4\n").part1(33).part2(8));
  }

  @Override
  public Object part1(Input input) {
    return rows(input).stream()
        .map(Day02::sorted)
        .mapToLong(row -> row[row.length - 1] - row[0])
        .sum();
  }

  @Override
  public Object part2(Input input) {
    return rows(input).stream().mapToLong(Day02::quotient).sum();
  }

  private static int quotient(Line line) {
    int[] row = sorted(line);
    Set<Integer> quotients = new HashSet<>();
    for (int i = 0; i < row.length; i++) {
      for (int j = i + 1; j < row.length; j++) {
        if (row[i] != 0 && row[j] % row[i] == 0) {
          quotients.add(row[j] / row[i]);
        }
      }
    }
    if (quotients.size() != 1) {
      throw line.expected("just one pair of numbers of which one divides the other");
    }
    return quotients.iterator().next();
  }

  private static int[] sorted(Line line) {
    int[] row =
        line.words().stream().mapToInt(word -> word.toInt(0, Integer.MAX_VALUE)).sorted().toArray();
    if (row.length == 0 || row.length > LONGEST_ROW) {
      throw line.expected("from 1 to " + LONGEST_ROW + " numbers");
    }
    return row;
  }

  private static List<Line> rows(Input input) {
    return Require.lines(input);
  }
}
