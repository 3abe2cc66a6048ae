package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Day 13: Claw Contraption.
 *
 * <p>Techniques: linear algebra.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Once you have chosen the presses of A, how many choices are left for B?</i>
 *
 * <p>At most one. Try each count for A, see whether a whole number of presses of B makes up the
 * rest of x, and check y.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many solutions do two equations in two unknowns have?</i>
 *
 * <p>One, unless the buttons move the claw the same way, so there is nothing to minimise. For the
 * moves (ax, ay) and (bx, by) and the prize (x, y), Cramer's rule gives (x * by - y * bx) / (ax *
 * by - ay * bx) presses of A, and B follows. Both must be whole and not negative. Stay in 64-bit
 * integers, and drop the limit on the presses.
 *
 * <h2>The code</h2>
 *
 * <p>If both buttons do move the claw the same way there can be many solutions; the cheapest then
 * has either the fewest or the most presses of A.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private static final long CORRECTION = 10_000_000_000_000L;
  private static final int LONGEST_MOVE = 10_000;

  private record Machine(long ax, long ay, long bx, long by, long x, long y) {
    Machine corrected() {
      return new Machine(ax, ay, bx, by, x + CORRECTION, y + CORRECTION);
    }

    /** The fewest tokens that win, or 0 if the prize cannot be won. */
    long tokens(long mostPresses) {
      long determinant = ax * by - ay * bx;
      if (determinant != 0) {
        return tokensWith((x * by - y * bx) / determinant, mostPresses).orElse(0);
      }
      // Whole solutions recur every bx presses of A, so each end of the range has one that near.
      long fewest = Math.max(0, (x - mostPresses * bx) / ax);
      long most = Math.min(mostPresses, x / ax);
      return LongStream.concat(
              LongStream.rangeClosed(fewest, fewest + bx), LongStream.rangeClosed(most - bx, most))
          .flatMap(a -> tokensWith(a, mostPresses).stream())
          .min()
          .orElse(0);
    }

    private OptionalLong tokensWith(long a, long mostPresses) {
      if (a < 0 || a > Math.min(mostPresses, x / ax)) {
        return OptionalLong.empty();
      }
      long b = (x - a * ax) / bx;
      return b <= mostPresses && a * ax + b * bx == x && a * ay + b * by == y
          ? OptionalLong.of(3 * a + b)
          : OptionalLong.empty();
    }
  }

  @Override
  public List<Example> examples() {
    // The first prize takes 2 of A and 4 of B. Once it is corrected, each needs 10^13 / 5 more.
    // The second has an odd X, which even moves never reach.
    return List.of(
        Example.of(
                """
      Button A: X+4, Y+1
      Button B: X+1, Y+4
      Prize: X=12, Y=18

      Button A: X+2, Y+6
      Button B: X+8, Y+2
      Prize: X=31, Y=40
      """)
            .part1(10)
            .part2(8_000_000_000_010L));
  }

  @Override
  public Object part1(Input input) {
    return machines(input).mapToLong(machine -> machine.tokens(100)).sum();
  }

  @Override
  public Object part2(Input input) {
    return machines(input).mapToLong(machine -> machine.corrected().tokens(2 * CORRECTION)).sum();
  }

  private static Stream<Machine> machines(Input input) {
    return input.trimmed().paragraphs().stream().map(Day13::machine);
  }

  private static Machine machine(List<Line> lines) {
    if (lines.size() != 3) {
      throw lines.get(0).error("expected a machine of 3 lines, but found " + lines.size());
    }
    int[] a = lines.get(0).ints("Button A: X+{}, Y+{}", 1, LONGEST_MOVE);
    int[] b = lines.get(1).ints("Button B: X+{}, Y+{}", 1, LONGEST_MOVE);
    List<Line> prize = lines.get(2).fields("Prize: X={}, Y={}");
    return new Machine(
        a[0],
        a[1],
        b[0],
        b[1],
        prize.get(0).toLong(0, CORRECTION),
        prize.get(1).toLong(0, CORRECTION));
  }
}
