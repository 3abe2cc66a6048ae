package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 6: Wait For It.
 *
 * <p>Techniques: closed form.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How far does the boat go if you hold for h of T milliseconds?</i>
 *
 * <p>It goes h(T - h). The races are short, so try every h, and count those that beat the record.
 * Equalling it is not enough.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What shape does the distance have, as the holding time grows?</i>
 *
 * <p>A parabola, so the winning times are one run around the middle. Its ends are the roots of h(T
 * - h) = D, for the time T and the record D; get them by the quadratic formula or by binary search.
 * Trying all times also ends soon, if you use 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>With k = 2h - T, a time wins exactly if k*k is less than T*T - 4D. So an integer square root
 * counts the ways, with no rounding to go wrong.
 */
@AutoService(Day.class)
public final class Day06 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("Time:      5   8\nDistance:  4  12\n").part1(2 * 3).part2(41));
  }

  @Override
  public Object part1(Input input) {
    List<List<String>> sheet = parse(input);
    return IntStream.range(0, sheet.get(0).size())
        .mapToObj(race -> waysToWin(sheet.get(0).get(race), sheet.get(1).get(race)))
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  @Override
  public Object part2(Input input) {
    List<List<String>> sheet = parse(input);
    return waysToWin(String.join("", sheet.get(0)), String.join("", sheet.get(1)));
  }

  private static BigInteger waysToWin(String timeDigits, String recordDigits) {
    if (timeDigits.length() + recordDigits.length() > 1000) {
      throw new DeclinedException("it takes races of at most 1000 digits");
    }
    BigInteger time = new BigInteger(timeDigits);
    BigInteger bound = time.pow(2).subtract(new BigInteger(recordDigits).shiftLeft(2));
    if (bound.signum() <= 0) {
      return BigInteger.ZERO;
    }
    // k runs from -widest to widest, and is odd exactly if the time is.
    BigInteger widest = bound.subtract(BigInteger.ONE).sqrt();
    return widest.testBit(0) == time.testBit(0) ? widest.add(BigInteger.ONE) : widest;
  }

  private static List<List<String>> parse(Input input) {
    List<Line> lines = input.trimmed().lines(2);
    List<String> times = numbers(lines.get(0), "Time: {}");
    List<String> records = numbers(lines.get(1), "Distance: {}");
    if (records.size() != times.size()) {
      throw lines.get(1).expected(times.size() + " distances");
    }
    return List.of(times, records);
  }

  private static List<String> numbers(Line line, String template) {
    return line.fields(template).get(0).words().stream()
        .map(word -> word.only("0123456789"))
        .toList();
  }
}
