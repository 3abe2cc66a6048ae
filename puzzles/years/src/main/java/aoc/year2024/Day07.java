package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 7: Bridge Repair.
 *
 * <p>Techniques: recursion, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many choices are there between two numbers?</i>
 *
 * <p>Two, and the lines are short, so recurse over the numbers with the value so far, in 64 bits.
 * It is quicker to work backwards from the test value and undo the last operator: a product is
 * possible only if the last number divides the value.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How would you undo the new operator?</i>
 *
 * <p>The value must end in the last number's digits, and you cut those off. Working backwards, that
 * is seldom possible, so the search stays small. Like the others, the operator applies to the whole
 * value so far.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private enum Operators {
    TWO,
    WITH_CONCATENATION
  }

  private record Equation(long testValue, int[] numbers) {}

  private final Budget budget = new Budget(100_000_000, "the equations are too long to try");

  @Override
  public List<Example> examples() {
    // 2 + 3 * 4 is 20 from left to right, 4 || 5 + 1 is 46, and nothing gives 11.
    return List.of(Example.of("20: 2 3 4\n46: 4 5 1\n11: 3 3\n").part1(20).part2(66));
  }

  @Override
  public Object part1(Input input) {
    return calibration(input, Operators.TWO);
  }

  @Override
  public Object part2(Input input) {
    return calibration(input, Operators.WITH_CONCATENATION);
  }

  private long calibration(Input input, Operators operators) {
    return parse(input).stream()
        .filter(each -> canMake(each.testValue(), each.numbers(), each.numbers().length, operators))
        .mapToLong(Equation::testValue)
        .reduce(0, Math::addExact);
  }

  /** Whether the first {@code count} numbers can make a value. */
  private boolean canMake(long value, int[] numbers, int count, Operators operators) {
    budget.spend(1);
    int last = numbers[count - 1];
    if (count == 1 || value < 0) {
      return value == last;
    }
    if (last == 0
        ? value == 0
        : (value % last == 0 && canMake(value / last, numbers, count - 1, operators))) {
      return true;
    }
    if (operators == Operators.WITH_CONCATENATION) {
      long shift = 10;
      while (shift <= last) {
        shift *= 10;
      }
      if (value % shift == last && canMake(value / shift, numbers, count - 1, operators)) {
        return true;
      }
    }
    return canMake(value - last, numbers, count - 1, operators);
  }

  private static List<Equation> parse(Input input) {
    List<Equation> equations = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> sides = line.fields("{}: {}");
      long testValue = sides.get(0).toLong(0, Long.MAX_VALUE);
      int[] numbers =
          sides.get(1).split(" ").stream()
              .mapToInt(number -> number.toInt(0, Integer.MAX_VALUE))
              .toArray();
      if (numbers.length > 1000) {
        throw line.expected("at most 1000 numbers");
      }
      equations.add(new Equation(testValue, numbers));
    }
    return equations;
  }
}
