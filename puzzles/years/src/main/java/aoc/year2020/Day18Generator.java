package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Expressions of two to six operands, with parentheses up to two deep. None is worth so much that
 * the total could overflow; with no digit under 2, an expression is worth the most in part 2.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  private static final int DEEPEST = 2;
  private static final double CEILING = 2e14;

  /** A piece of text, and about what it is worth in part 2. */
  private record Term(String text, double value) {}

  @Override
  public String generate(Choices choices) {
    return choices.lines(
        choices.count(1, choices.between(370, 380)),
        () -> choices.until(() -> expression(choices, 0), line -> line.value() < CEILING).text());
  }

  private static Term expression(Choices choices, int depth) {
    List<Term> operands = choices.list(choices.between(2, 6), () -> operand(choices, depth));
    StringBuilder text = new StringBuilder(operands.get(0).text());
    double product = 1;
    double sum = operands.get(0).value();
    for (Term operand : operands.subList(1, operands.size())) {
      boolean multiplies = choices.chance(0.5);
      text.append(multiplies ? " * " : " + ").append(operand.text());
      product *= multiplies ? sum : 1;
      sum = (multiplies ? 0 : sum) + operand.value();
    }
    return new Term(text.toString(), product * sum);
  }

  private static Term operand(Choices choices, int depth) {
    if (depth < DEEPEST && choices.chance(0.3)) {
      Term inner = expression(choices, depth + 1);
      return new Term("(" + inner.text() + ")", inner.value());
    }
    int digit = choices.between(2, 9);
    return new Term("" + digit, digit);
  }
}
