package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Day 13: Packet Scanners.
 *
 * <p>Techniques: modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How often is a scanner at the top, and when do you reach its layer?</i>
 *
 * <p>A scanner of range r goes down and up again in 2(r - 1) picoseconds, and you reach a layer at
 * the time that equals its depth. So you are caught where the depth is a multiple of that period,
 * and no scanner needs to be moved.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can you test one delay without simulating anything?</i>
 *
 * <p>A delay is safe if, for every layer, the delay plus the depth is no multiple of 2(r - 1),
 * where r is the range. Try the delays in order, and drop each at the first layer that catches you;
 * some millions are needed. Do not test for a severity of zero, since being caught in the first
 * layer costs nothing.
 *
 * <h2>The code</h2>
 *
 * <p>The delays that pass some scanners repeat, with the least common multiple of their periods.
 * Part 2 lists the safe delays within one such period, taking in scanners for as long as the list
 * stays short, and then tries only those delays on the rest.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private static final int LONGEST_LIST = 10_000;

  private record Scanner(int depth, int range) {
    int period() {
      return Math.max(1, 2 * (range - 1));
    }

    boolean catches(long delay) {
      return (delay + depth) % period() == 0;
    }
  }

  @Override
  public List<Example> examples() {
    // At once, layers 0 and 4 catch: 0 + 4 * 3. Layer 0 forbids even delays, and layer 3 forbids 1.
    return List.of(Example.of("0: 2\n3: 3\n4: 3\n").part1(12).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return scanners(input).stream()
        .filter(scanner -> scanner.catches(0))
        .mapToLong(scanner -> (long) scanner.depth() * scanner.range())
        .sum();
  }

  @Override
  public Object part2(Input input) {
    List<Scanner> scanners = scanners(input);
    Budget budget = new Budget(100_000_000, "no safe delay was found in time");
    long[] safe = {0};
    long period = 1;
    long wholePeriod = 1;
    for (Scanner scanner : scanners) {
      long longer = Numbers.lcm(period, scanner.period());
      if (longer / period * safe.length <= LONGEST_LIST && longer <= Integer.MAX_VALUE) {
        budget.spend(longer / period * safe.length);
        safe = repeated(safe, period, longer).filter(delay -> !scanner.catches(delay)).toArray();
        period = longer;
      }
      if (wholePeriod <= Long.MAX_VALUE / scanner.period()) {
        wholePeriod = Numbers.lcm(wholePeriod, scanner.period());
      } else {
        wholePeriod = Long.MAX_VALUE;
      }
    }
    for (long start = 0; safe.length > 0 && start < wholePeriod; start += period) {
      for (long offset : safe) {
        long delay = start + offset;
        budget.spend(scanners.size());
        if (scanners.stream().noneMatch(scanner -> scanner.catches(delay))) {
          return delay;
        }
      }
    }
    throw new BadInputException("no delay is safe");
  }

  private static LongStream repeated(long[] delays, long period, long end) {
    return LongStream.iterate(0, start -> start < end && delays.length > 0, start -> start + period)
        .flatMap(start -> Arrays.stream(delays).map(delay -> start + delay));
  }

  /** The scanners, shortest period first. */
  private static List<Scanner> scanners(Input input) {
    Map<Integer, Scanner> byDepth = new HashMap<>();
    for (Line line : Require.lines(input)) {
      List<Line> fields = line.fields("{}: {}");
      Scanner scanner =
          new Scanner(fields.get(0).toInt(0, 1_000_000), fields.get(1).toInt(1, 1_000_000));
      if (byDepth.put(scanner.depth(), scanner) != null) {
        throw fields.get(0).expected("a new depth");
      }
    }
    return byDepth.values().stream().sorted(Comparator.comparingInt(Scanner::range)).toList();
  }
}
