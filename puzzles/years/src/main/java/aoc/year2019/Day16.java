package aoc.year2019;

import static java.util.stream.Collectors.joining;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 16: Flawed Frequency Transmission.
 *
 * <p>Techniques: prefix sums, modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does the pattern look like for the nth digit, once its first value is dropped?</i>
 *
 * <p>Counting from 1, it skips n - 1 digits, adds n, skips n, subtracts n, skips n, and so on. For
 * a signal of six digits:
 *
 * <pre>
 *         3 1 4 1 5 9     sum   digit
 * n = 1   + . - . + .       4     4
 * n = 2   . + + . . -      -4     4
 * n = 3   . . + + + .      10     0
 * n = 4   . . . + + +      15     5
 * n = 5   . . . . + +      14     4
 * n = 6   . . . . . +       9     9
 * </pre>
 *
 * <p>Drop the sign before you take the last digit, and write each phase into a new list. Two plain
 * loops are fast enough, though prefix sums add up each run in one step. The answer may start with
 * a zero.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where in the long signal does your message lie, and what is the pattern there?</i>
 *
 * <p>In every real input it lies in the second half. There the pattern is zeros up to the digit
 * itself, and ones from it to the end. So nothing before the offset matters, and a phase is a
 * running sum from the back: each digit becomes itself plus the new digit after it, as a remainder
 * by 10.
 *
 * <pre>
 * the signal's end   ... 1 5 9
 * after one phase    ... 5 4 9      9, then 5 + 9, then 1 + 4
 * after two          ... 8 3 9      9, then 4 + 9, then 5 + 3
 * </pre>
 *
 * <p>Build only the digits from the offset to the end, which are at most a few million, and make
 * one such pass for each phase. The offset is read from the signal before any phase, and counts
 * from 0.
 *
 * <h2>The code</h2>
 *
 * <p>Part 2 declines a message in the first half, and does not even make the passes. Sums of sums
 * weigh the digits by a diagonal of Pascal's triangle:
 *
 * <pre>
 * places on      0   1   2   3
 * one phase      1   1   1   1
 * two phases     1   2   3   4
 * three phases   1   3   6  10
 * </pre>
 *
 * <p>After 100 phases, the digit k places on has the weight C(k + 99, 99). By Lucas's theorem, that
 * is odd only if k and 99 share no bit. By 5 it leaves 1 if k leaves 0 by 125, 4 if k leaves 25,
 * and otherwise nothing. So few digits matter, and the remainders by 2 and 5 give the last digit.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  private static final int PHASES = 100;
  private static final int REPEATS = 10_000;
  private static final int MESSAGE = 8;
  private static final int OFFSET_DIGITS = 7;
  private static final int LONGEST = 20_000;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("00799203\n").part1("23749203").part2("08802228"));
  }

  @Override
  public Object part1(Input input) {
    int[] signal = signal(input);
    for (int phase = 0; phase < PHASES; phase++) {
      signal = phase(signal);
    }
    return text(Arrays.stream(signal, 0, MESSAGE));
  }

  @Override
  public Object part2(Input input) {
    int[] signal = signal(input);
    int length = signal.length * REPEATS;
    int offset = offset(input, length);
    return text(
        IntStream.range(offset, offset + MESSAGE).map(at -> finalDigit(signal, at, length)));
  }

  /** With prefix sums, each run of equal factors takes one subtraction. */
  private static int[] phase(int[] signal) {
    int length = signal.length;
    int[] sums = new int[length + 1];
    for (int i = 0; i < length; i++) {
      sums[i + 1] = sums[i] + signal[i];
    }
    int[] next = new int[length];
    for (int run = 1; run <= length; run++) {
      int total = 0;
      for (int start = run - 1, sign = 1; start < length; start += 2 * run, sign = -sign) {
        total += sign * (sums[Math.min(start + run, length)] - sums[start]);
      }
      next[run - 1] = Math.abs(total) % 10;
    }
    return next;
  }

  /** A digit of the long signal after all phases, from its remainders by 2 and by 5. */
  private static int finalDigit(int[] signal, int at, int length) {
    int byTwo = sumWithOddWeights(signal, at, length) % 2;
    int byFive = (everyPeriod(signal, at, length) + 4 * everyPeriod(signal, at + 25, length)) % 5;
    // 5 leaves 1 by 2 and 0 by 5; 6 does the opposite.
    return (5 * byTwo + 6 * byFive) % 10;
  }

  /** The sum of the digits k places on, for each k that shares no bit with 99. */
  private static int sumWithOddWeights(int[] signal, int start, int length) {
    int forbiddenBits = PHASES - 1;
    int sum = 0;
    // With the forbidden bits set, adding 1 carries straight across them.
    for (int k = 0; start + k < length; k = ((k | forbiddenBits) + 1) & ~forbiddenBits) {
      sum += signal[(start + k) % signal.length];
    }
    return sum;
  }

  /** The sum of every 125th digit. */
  private static int everyPeriod(int[] signal, int start, int length) {
    int sum = 0;
    for (int at = start; at < length; at += 125) {
      sum += signal[at % signal.length];
    }
    return sum;
  }

  private static String text(IntStream digits) {
    return digits.mapToObj(Integer::toString).collect(joining());
  }

  private static int offset(Input input, int length) {
    Line line = input.trimmed().line();
    int offset = line.slice(0, OFFSET_DIGITS).toInt();
    if (offset + MESSAGE > length) {
      throw line.error("the message would lie beyond the end of the signal");
    }
    if (offset < length / 2) {
      throw new DeclinedException("it needs the message to lie in the second half of the signal");
    }
    return offset;
  }

  private static int[] signal(Input input) {
    Line line = input.trimmed().line();
    if (line.only("0123456789").length() < MESSAGE || line.length() > LONGEST) {
      throw line.expected("from " + MESSAGE + " to " + LONGEST + " digits");
    }
    return line.chars().map(digit -> digit - '0').toArray();
  }
}
