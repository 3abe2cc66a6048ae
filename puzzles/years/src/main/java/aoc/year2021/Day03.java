package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Day 3: Binary Diagnostic.
 *
 * <p>Techniques: counting, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Once you know one rate, what is left to learn about the other?</i>
 *
 * <p>Nothing is, since it has every bit flipped. Count the ones in each column, and compare with
 * half the number of lines. Take the width from the input, which is wider than the example.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Among which numbers do you count the bits of the second column?</i>
 *
 * <p>Count only among those that are still left, and afresh for each column and each rating. The
 * two ratings break ties in opposite ways, and neither is the other one flipped. Stop as soon as a
 * single number remains.
 *
 * <h2>The code</h2>
 *
 * <p>Where the remaining numbers all agree on a bit, there is nothing to choose, and they all stay.
 */
@AutoService(Day.class)
public final class Day03 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("110\n101\n100\n011\n001\n").part1(5 * 2).part2(5 * 1));
  }

  @Override
  public Object part1(Input input) {
    List<String> report = parse(input);
    BigInteger gamma = BigInteger.ZERO;
    BigInteger epsilon = BigInteger.ZERO;
    int width = report.get(0).length();
    for (int column = 0; column < width; column++) {
      int lead = leadOfOnes(report, column);
      if (lead == 0) {
        throw new BadInputException(
            "column " + (column + 1) + " has as many zeros as ones, so neither is the most common");
      } else if (lead > 0) {
        gamma = gamma.setBit(width - 1 - column);
      } else {
        epsilon = epsilon.setBit(width - 1 - column);
      }
    }
    return gamma.multiply(epsilon);
  }

  @Override
  public Object part2(Input input) {
    List<String> report = parse(input);
    return rating(report, lead -> lead >= 0 ? '1' : '0')
        .multiply(rating(report, lead -> lead >= 0 ? '0' : '1'));
  }

  private static BigInteger rating(List<String> report, IntUnaryOperator bitForLead) {
    List<String> left = new ArrayList<>(report);
    for (int column = 0; column < report.get(0).length(); column++) {
      int lead = leadOfOnes(left, column);
      if (Math.abs(lead) < left.size()) {
        int at = column;
        left.removeIf(number -> number.charAt(at) != bitForLead.applyAsInt(lead));
      }
    }
    return new BigInteger(left.get(0), 2);
  }

  /** How many more ones than zeros a column has. */
  private static int leadOfOnes(List<String> numbers, int column) {
    int lead = 0;
    for (String number : numbers) {
      lead += number.charAt(column) == '1' ? 1 : -1;
    }
    return lead;
  }

  private static List<String> parse(Input input) {
    CharGrid report = CharGrid.of(input.trimmed().lines(), "01");
    return IntStream.range(0, report.height()).mapToObj(report::row).toList();
  }
}
