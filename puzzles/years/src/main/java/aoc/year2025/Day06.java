package aoc.year2025;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Day 6: Trash Compactor.
 *
 * <p>Techniques: parsing, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do the third words of all the lines have in common?</i>
 *
 * <p>They make up the third problem. Split each line at runs of spaces, and combine the numbers at
 * each position with the last line's operator, in 64 bits. The real sheet has more rows than the
 * example.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What did you lose by splitting the lines at their spaces?</i>
 *
 * <p>You lost the column that each digit stands in. Read the sheet as a grid of characters, with
 * short lines filled up by spaces. Columns that are wholly blank separate the problems, and each
 * other column, read downwards without its spaces and its operator, is one number.
 *
 * <h2>The code</h2>
 *
 * <p>Each problem is a small grid whose rows are its numbers in part 1, and whose columns are in
 * part 2.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  private record Problem(CharGrid digits, Line operator) {}

  @Override
  public List<Example> examples() {
    // By rows, 12 * 3 and 5 + 67. By columns, 1 * 23 and 56 + 7.
    return List.of(Example.of("12 5\n 3 67\n*  +\n").part1(108).part2(86));
  }

  @Override
  public Object part1(Input input) {
    return grandTotal(input, UnaryOperator.identity());
  }

  @Override
  public Object part2(Input input) {
    return grandTotal(input, CharGrid::transposed);
  }

  private static long grandTotal(Input input, UnaryOperator<CharGrid> asRows) {
    long total = 0;
    for (Problem problem : parse(input)) {
      total = Math.addExact(total, solve(asRows.apply(problem.digits()), problem.operator()));
    }
    return total;
  }

  private static long solve(CharGrid numbers, Line operator) {
    boolean multiplies = operator.contains("*");
    long result = multiplies ? 1 : 0;
    for (int y = 0; y < numbers.height(); y++) {
      String digits = numbers.row(y).replace(" ", "");
      if (digits.length() > 18) {
        throw operator.error("this problem has a number of more than 18 digits");
      }
      if (!digits.isEmpty()) {
        long number = Long.parseLong(digits);
        result = multiplies ? Math.multiplyExact(result, number) : Math.addExact(result, number);
      }
    }
    return result;
  }

  /** Trimming does no harm, as it keeps the columns in line. */
  private static List<Problem> parse(Input input) {
    List<Line> lines = input.trimmed().lines();
    if (lines.size() < 2) {
      throw new BadInputException("expected rows of numbers above a row of operators");
    }
    List<Line> rows = lines.subList(0, lines.size() - 1);
    rows.forEach(row -> row.only("0123456789 "));
    Line operators = lines.get(rows.size());
    CharGrid sheet = CharGrid.of(lines);
    List<Problem> problems = new ArrayList<>();
    for (int left = 0, right = 0; right <= sheet.width(); right++) {
      if (isBlank(sheet, right)) {
        if (right > left) {
          problems.add(problem(rows, operators, left, right));
        }
        left = right + 1;
      }
    }
    return problems;
  }

  private static Problem problem(List<Line> rows, Line operators, int left, int right) {
    Line operator = operators.slice(left, right);
    if (!Set.of("+", "*").contains(operator.text().strip())) {
      throw operator.expected("one + or *");
    }
    List<Line> numbers = new ArrayList<>();
    for (Line row : rows) {
      Line number = row.slice(left, right);
      if (number.text().strip().contains(" ")) {
        throw number.expected("one number");
      }
      numbers.add(number);
    }
    CharGrid digits = CharGrid.of(numbers);
    if (digits.count(' ') == digits.width() * digits.height()) {
      throw operator.error("this operator has no numbers");
    }
    return new Problem(digits, operator);
  }

  private static boolean isBlank(CharGrid sheet, int x) {
    for (int y = 0; y < sheet.height(); y++) {
      if (sheet.get(x, y) > ' ') {
        return false;
      }
    }
    return true;
  }
}
