package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Day 4: Secure Container.
 *
 * <p>Techniques: brute force, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is the range too large to look at every number?</i>
 *
 * <p>It holds less than a million, so test each. Compare every digit with the next: none may be
 * larger, and at least one must be equal.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If the digits never decrease, where do equal digits stand?</i>
 *
 * <p>They stand together, so counting how often each digit occurs gives the lengths of the runs.
 * One count must be exactly 2. A longer run of another digit does not spoil that.
 *
 * <h2>The code</h2>
 *
 * <p>Only 3003 numbers of six digits never decrease, so those are built, digit by digit, and the
 * range is checked afterwards.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final int SMALLEST = 100_000;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("222200-223399\n").part1(148).part2(77));
  }

  @Override
  public Object part1(Input input) {
    return count(input, run -> run >= 2);
  }

  @Override
  public Object part2(Input input) {
    return count(input, run -> run == 2);
  }

  private static long count(Input input, IntPredicate wantedRun) {
    int[] range = input.trimmed().line().ints("{}-{}", 0, Integer.MAX_VALUE);
    return IntStream.rangeClosed(1, 9)
        .flatMap(Day04::completions)
        .filter(
            password -> range[0] <= password && password <= range[1] && hasRun(password, wantedRun))
        .count();
  }

  private static IntStream completions(int start) {
    return start >= SMALLEST
        ? IntStream.of(start)
        : IntStream.rangeClosed(start % 10, 9).flatMap(digit -> completions(10 * start + digit));
  }

  private static boolean hasRun(int password, IntPredicate wanted) {
    int[] runs = new int[10];
    for (int rest = password; rest > 0; rest /= 10) {
      runs[rest % 10]++;
    }
    return Arrays.stream(runs).anyMatch(wanted);
  }
}
