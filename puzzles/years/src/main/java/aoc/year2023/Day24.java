package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Interval;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 24: Never Tell Me The Odds.
 *
 * <p>The numbers are too large for floating point, so all is done in integers. In part 1 the time
 * of a crossing is a fraction, which is compared by multiplying out, in 128 bits.
 *
 * <p>A rock at P with velocity V hits a hailstone (p, v) only if P - p and V - v are parallel, so
 * that their cross product is 0. The one term of that which is not linear, P x V, is the same for
 * all hailstones. Subtracting one's equations from the others' leaves a linear system. Its solution
 * is then checked against every hailstone.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  static final Parameter LOW =
      Parameter.of("low", 200_000_000_000_000L, "the test area's least x and y");
  static final Parameter HIGH =
      Parameter.of("high", 400_000_000_000_000L, "the test area's greatest x and y");
  private static final long FARTHEST = 1_000_000_000_000_000_000L;
  private static final long FASTEST = 1_000_000_000;
  private static final int AXES = 3;

  private record Stone(long[] position, long[] velocity) {
    BigInteger at(int axis) {
      return BigInteger.valueOf(position[axis]);
    }

    BigInteger speed(int axis) {
      return BigInteger.valueOf(velocity[axis]);
    }
  }

  @Override
  public List<Example> examples() {
    // Made backwards, from a rock at 10,20,30 with velocity 1,2,-1 that hits at times 1 to 4.
    // All six pairs cross, but those at 9,22 and 12,30 outside the area.
    return List.of(
        Example.of(
                "8, 22, 28 @ 3, 0, 1\n12, 18, 24 @ 0, 3, 2\n16, 29, 27 @ -1, -1, 0\n6, 36, 38 @ 2, -2, -3\n")
            .with(LOW, 10)
            .with(HIGH, 29)
            .part1(4)
            .part2(60));
  }

  @Override
  public Object part1(Input input) {
    List<Stone> stones = parse(input);
    Interval area =
        new Interval(
            input.getLong(LOW, -FARTHEST, FARTHEST), input.getLong(HIGH, -FARTHEST, FARTHEST));
    long crossings = 0;
    for (int i = 0; i < stones.size(); i++) {
      for (int j = 0; j < i; j++) {
        crossings += crossWithin(stones.get(i), stones.get(j), area) ? 1 : 0;
      }
    }
    return crossings;
  }

  @Override
  public Object part2(Input input) {
    List<Stone> stones = parse(input);
    LinearSystem system = new LinearSystem(2 * AXES);
    for (int i = 1; i < stones.size() && !system.isDetermined(); i++) {
      for (int axis = 0; axis < AXES; axis++) {
        system.add(equation(stones.get(0), stones.get(i), axis));
      }
    }
    if (!system.isDetermined()) {
      throw new DeclinedException(
          "it needs hailstones whose linear equations leave only one throw");
    }
    List<BigInteger> rock =
        IntStream.range(0, 2 * AXES)
            .mapToObj(unknown -> system.wholeValue(unknown).orElseThrow(Day24::noThrow))
            .toList();
    if (!stones.stream().allMatch(stone -> hits(rock, stone))) {
      throw noThrow();
    }
    return rock.get(0).add(rock.get(1)).add(rock.get(2));
  }

  private static boolean crossWithin(Stone a, Stone b, Interval area) {
    long dx = b.position()[0] - a.position()[0];
    long dy = b.position()[1] - a.position()[1];
    // The paths cross at the times timeA / divisor and timeB / divisor.
    long divisor = cross(a.velocity()[0], a.velocity()[1], b);
    long timeA = cross(dx, dy, b);
    long timeB = cross(dx, dy, a);
    if (divisor == 0 && timeA == 0 && timeB == 0) {
      throw new DeclinedException("it needs paths that do not lie on one line");
    }
    int sign = Long.signum(divisor);
    return sign != 0
        && timeA * sign >= 0
        && timeB * sign >= 0
        && isWithin(a, 0, timeA * sign, divisor * sign, area)
        && isWithin(a, 1, timeA * sign, divisor * sign, area);
  }

  private static long cross(long x, long y, Stone stone) {
    return Math.subtractExact(
        Math.multiplyExact(x, stone.velocity()[1]), Math.multiplyExact(y, stone.velocity()[0]));
  }

  private static boolean isWithin(Stone stone, int axis, long time, long divisor, Interval area) {
    long position = stone.position()[axis];
    long velocity = stone.velocity()[axis];
    return compareProducts(velocity, time, area.first() - position, divisor) >= 0
        && compareProducts(velocity, time, area.last() - position, divisor) <= 0;
  }

  /** Compares a * b with c * d. */
  private static int compareProducts(long a, long b, long c, long d) {
    int high = Long.compare(Math.multiplyHigh(a, b), Math.multiplyHigh(c, d));
    return high != 0 ? high : Long.compareUnsigned(a * b, c * d);
  }

  /**
   * One axis of P x (vb - va) + (pb - pa) x V = pb x vb - pa x va. The unknowns are P and then V.
   */
  private static BigInteger[] equation(Stone a, Stone b, int axis) {
    int i = (axis + 1) % AXES;
    int j = (axis + 2) % AXES;
    BigInteger[] equation = new BigInteger[2 * AXES + 1];
    Arrays.fill(equation, BigInteger.ZERO);
    equation[i] = b.speed(j).subtract(a.speed(j));
    equation[j] = a.speed(i).subtract(b.speed(i));
    equation[AXES + i] = a.at(j).subtract(b.at(j));
    equation[AXES + j] = b.at(i).subtract(a.at(i));
    equation[2 * AXES] = moment(b, i, j).subtract(moment(a, i, j));
    return equation;
  }

  private static BigInteger moment(Stone stone, int i, int j) {
    return stone.at(i).multiply(stone.speed(j)).subtract(stone.at(j).multiply(stone.speed(i)));
  }

  /** Whether one time, not in the past, closes the gap on every axis. */
  private static boolean hits(List<BigInteger> rock, Stone stone) {
    for (int i = 0; i < AXES; i++) {
      int j = (i + 1) % AXES;
      BigInteger gap = stone.at(i).subtract(rock.get(i));
      BigInteger closing = rock.get(AXES + i).subtract(stone.speed(i));
      boolean parallel =
          gap.multiply(rock.get(AXES + j).subtract(stone.speed(j)))
              .equals(closing.multiply(stone.at(j).subtract(rock.get(j))));
      if (!parallel || (gap.signum() != 0 && gap.signum() != closing.signum())) {
        return false;
      }
    }
    return true;
  }

  private static BadInputException noThrow() {
    return new BadInputException("no throw in whole numbers hits every hailstone");
  }

  private static List<Stone> parse(Input input) {
    return input.trimmed().lines().stream()
        .map(line -> line.fields("{} @ {}"))
        .map(halves -> new Stone(vector(halves.get(0), FARTHEST), vector(halves.get(1), FASTEST)))
        .toList();
  }

  private static long[] vector(Line text, long largest) {
    return text.fields("{},{},{}").stream()
        .mapToLong(
            field ->
                field
                    .slice(field.length() - field.text().stripLeading().length())
                    .toLong(-largest, largest))
        .toArray();
  }
}
