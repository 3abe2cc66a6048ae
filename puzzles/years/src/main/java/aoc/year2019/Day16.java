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
 * <p>A pattern is runs of equal factors, and prefix sums add up a run in one step.
 *
 * <p>Part 2 leans on the message lying in the second half of the signal, and declines otherwise.
 * There a phase turns each digit into the sum of itself and all later ones. After 100 phases, the
 * digit k places on has been counted C(k + 99, 99) times. By Lucas's theorem that number is odd
 * only if k and 99 share no bit, and leaves a remainder by 5 only if k leaves 0 or 25 by 125. So
 * few digits matter, and the remainders by 2 and 5 give the last digit.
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
    int offset = input.trimmed().line().slice(0, OFFSET_DIGITS).toInt();
    int length = signal.length * REPEATS;
    if (offset + MESSAGE > length) {
      throw input.trimmed().line().error("the message would lie beyond the end of the signal");
    }
    if (offset < length / 2) {
      throw new DeclinedException("it needs the message to lie in the second half of the signal");
    }
    return text(
        IntStream.range(offset, offset + MESSAGE).map(at -> finalDigit(signal, at, length)));
  }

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

  private static int finalDigit(int[] signal, int at, int length) {
    int forbiddenBits = PHASES - 1;
    int byTwo = 0;
    for (int k = 0; at + k < length; k = ((k | forbiddenBits) + 1) & ~forbiddenBits) {
      byTwo += signal[(at + k) % signal.length];
    }
    int byFive = everyPeriod(signal, at, length) + 4 * everyPeriod(signal, at + 25, length);
    // 5 leaves 1 by 2 and 0 by 5; 6 does the opposite.
    return (5 * (byTwo % 2) + 6 * (byFive % 5)) % 10;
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

  private static int[] signal(Input input) {
    Line line = input.trimmed().line();
    if (line.only("0123456789").length() < MESSAGE || line.length() > LONGEST) {
      throw line.expected("from " + MESSAGE + " to " + LONGEST + " digits");
    }
    return line.chars().map(digit -> digit - '0').toArray();
  }
}
