package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Day 3: Squares With Three Sides.
 *
 * <p>Techniques: geometry, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which of the three sides is the only one that can be too long?</i>
 *
 * <p>The longest. Three lengths make a triangle if the longest is less than the other two together;
 * if it equals them, they do not. The numbers are padded with varying numbers of spaces.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many lines must you read before you have whole triangles?</i>
 *
 * <p>Three. Take the lines in blocks of three, and test each of a block's three columns as you
 * tested a row.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  private final Function<Input, List<long[]>> table = shared(Day03::parse);

  @Override
  public List<Example> examples() {
    // Only the first row is a triangle, but the first two columns are.
    return List.of(
        Example.of("   30   40   50\n   31   42  200\n   32   44    9\n").part1(1).part2(2));
  }

  @Override
  public Object part1(Input input) {
    return table.apply(input).stream().filter(row -> isTriangle(row[0], row[1], row[2])).count();
  }

  @Override
  public Object part2(Input input) {
    List<long[]> rows = table.apply(input);
    if (rows.size() % 3 != 0) {
      throw new BadInputException("expected rows in groups of three, but found " + rows.size());
    }
    int triangles = 0;
    for (int top = 0; top < rows.size(); top += 3) {
      for (int x = 0; x < 3; x++) {
        triangles +=
            isTriangle(rows.get(top)[x], rows.get(top + 1)[x], rows.get(top + 2)[x]) ? 1 : 0;
      }
    }
    return triangles;
  }

  private static boolean isTriangle(long a, long b, long c) {
    return 2 * Math.max(a, Math.max(b, c)) < a + b + c;
  }

  private static List<long[]> parse(Input input) {
    List<long[]> rows = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> words = line.words();
      if (words.size() != 3) {
        throw line.expected("three lengths");
      }
      long[] row = new long[3];
      Arrays.setAll(row, x -> words.get(x).toInt(0, Integer.MAX_VALUE));
      rows.add(row);
    }
    return rows;
  }
}
