package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;

/**
 * Day 18: Operation Order.
 *
 * <p>Techniques: parsing, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is a bracket, seen from outside?</i>
 *
 * <p>Just a number. Write one function that reads an operand: a number, or else an opening bracket,
 * an expression and a closing bracket. Write another that reads an expression: an operand, and then
 * operators and operands, which it applies as they come. The two call each other, which is known as
 * recursive descent. Use 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If additions are done first, what are the things that get multiplied?</i>
 *
 * <p>Whole sums. So use three functions: a product is sums with multiplication signs between them,
 * a sum is operands with plus signs between them, and an operand is a number or a product in
 * brackets.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts are one parser that computes as it reads. They differ in what a {@code *} takes as
 * its right side: the next operand, or, when it binds loosest, all that follows.
 */
@AutoService(Day.class)
public final class Day18 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("7 * 2 + 3\n1 + (4 * 2 + 5) * 3\n").part1(59).part2(122));
  }

  @Override
  public Object part1(Input input) {
    return sum(input, false);
  }

  @Override
  public Object part2(Input input) {
    return sum(input, true);
  }

  private static BigInteger sum(Input input, boolean timesBindsLoosest) {
    return input.trimmed().lines().stream()
        .map(line -> new Calculator(line, timesBindsLoosest).wholeLine())
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  private static final class Calculator {
    /** Bounds the depth of the recursion. */
    private static final int LONGEST_LINE = 2000;

    private final Line line;
    private final boolean timesBindsLoosest;
    private int at;

    Calculator(Line line, boolean timesBindsLoosest) {
      this.line = line;
      this.timesBindsLoosest = timesBindsLoosest;
    }

    BigInteger wholeLine() {
      if (line.text().length() > LONGEST_LINE) {
        throw line.error("an expression may have at most " + LONGEST_LINE + " characters");
      }
      BigInteger value = expression();
      if (at < line.text().length()) {
        throw expected("+ or *");
      }
      return value;
    }

    private BigInteger expression() {
      BigInteger value = operand();
      while (true) {
        if (take('+')) {
          value = value.add(operand());
        } else if (take('*')) {
          value = value.multiply(timesBindsLoosest ? expression() : operand());
        } else {
          return value;
        }
      }
    }

    private BigInteger operand() {
      if (take('(')) {
        BigInteger value = expression();
        if (!take(')')) {
          throw expected("+, * or )");
        }
        return value;
      }
      int digit = at < line.text().length() ? line.text().charAt(at) - '0' : -1;
      if (digit < 0 || digit > 9) {
        throw expected("a digit or (");
      }
      at++;
      return BigInteger.valueOf(digit);
    }

    /** Skips spaces, and then the symbol if it is next. */
    private boolean take(char symbol) {
      String text = line.text();
      while (at < text.length() && text.charAt(at) == ' ') {
        at++;
      }
      boolean found = at < text.length() && text.charAt(at) == symbol;
      at += found ? 1 : 0;
      return found;
    }

    private BadInputException expected(String what) {
      return line.slice(at, at + 1).expected(what);
    }
  }
}
