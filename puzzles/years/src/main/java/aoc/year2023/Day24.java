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
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Day 24: Never Tell Me The Odds.
 *
 * <p>Techniques: geometry, linear algebra.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Two paths cross where one hailstone is at some time, and the other at another. Can you
 * solve for the two times?</i>
 *
 * <p>Let the hailstones have the velocities a and b, and let d lead from the first one's position
 * to the second's. Their paths meet where t a - s b = d, which is two equations for the times t and
 * s. Write cross(p, q) for p.x * q.y - p.y * q.x. Then Cramer's rule solves them:
 *
 * <pre>{@code
 * first  at 0,0    a =  2,1        t = cross(d, b) / cross(a, b) = 12 / 6 = 2
 * second at 6,0    b = -2,2        s = cross(d, a) / cross(a, b) =  6 / 6 = 1
 *                  d =  6,0        they cross at 0,0 + 2 * a = 4,2
 * }</pre>
 *
 * <p>If cross(a, b) is 0, the paths are parallel. Otherwise count the pair if neither time is
 * negative, and the point is in the area, edges included. Take each pair once. With real inputs the
 * cross products fit 64 bits, and floating point is close enough for the rest.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Write the equation for hitting one hailstone, and get rid of the time. Which of its terms
 * are not linear, and do they depend on the hailstone?</i>
 *
 * <p>Let the rock start at X,Y with the velocity U,V, and a hailstone at x,y with u,v. They can
 * meet only if the gap between them is parallel to the difference of their velocities: (X - x)(V -
 * v) = (Y - y)(U - u). Multiplied out, that is
 *
 * <pre>{@code
 * X V - Y U  =  v X - u Y - y U + x V - (x v - y u)
 * }</pre>
 *
 * <p>The left side is the same for every hailstone. So the right sides of any two are equal, and
 * that equation is linear:
 *
 * <pre>{@code
 * at  8,22 with 3,0                - 3 Y - 22 U +  8 V + 66
 * at 12,18 with 0,3            3 X       - 18 U + 12 V - 36
 * the second less the first    3 X + 3 Y +  4 U +  4 V = 102
 * }</pre>
 *
 * <p>A rock at 10,20 with 1,2 fits this one. Hold one hailstone against four others, and solve the
 * four equations for X, Y, U and V by Gaussian elimination. If they leave an unknown open, take
 * other hailstones. Then do the same with z in the place of y.
 *
 * <p>Floating point loses the last digits here, and 64 bits overflow. Use exact fractions, or big
 * integers: to clear an unknown from an equation, multiply both equations so that its coefficients
 * agree, and subtract.
 *
 * <h2>The code</h2>
 *
 * <p>All is done in integers. In part 1 a time stays a fraction, and is compared by multiplying
 * out, in 128 bits. Part 2 gives {@link LinearSystem} the equations of all three pairs of axes,
 * until they settle the six unknowns. The throw is then checked against every hailstone.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  static final Parameter LOW =
      Parameter.of("low", 200_000_000_000_000L, "the test area's least x and y");
  static final Parameter HIGH =
      Parameter.of("high", 400_000_000_000_000L, "the test area's greatest x and y");
  private static final long FARTHEST = 1_000_000_000_000_000_000L;
  private static final long FASTEST = 1_000_000_000;
  private static final int X = 0;
  private static final int Y = 1;
  private static final int AXES = 3;

  private final Function<Input, List<Stone>> hail = shared(Day24::parse);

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
    List<Stone> stones = hail.apply(input);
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
    List<Stone> stones = hail.apply(input);
    Rock rock = onlyCandidate(stones);
    if (!stones.stream().allMatch(rock::hits)) {
      throw noThrow();
    }
    return rock.position().stream().reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Both vectors are indexed by axis. */
  private record Stone(long[] position, long[] velocity) {
    BigInteger at(int axis) {
      return BigInteger.valueOf(position[axis]);
    }

    BigInteger speed(int axis) {
      return BigInteger.valueOf(velocity[axis]);
    }
  }

  private static boolean crossWithin(Stone a, Stone b, Interval area) {
    long[] gap = {b.position()[X] - a.position()[X], b.position()[Y] - a.position()[Y]};
    // The paths cross at the times timeA / divisor and timeB / divisor.
    long divisor = cross(a.velocity(), b.velocity());
    long timeA = cross(gap, b.velocity());
    long timeB = cross(gap, a.velocity());
    if (divisor == 0 && timeA == 0 && timeB == 0) {
      throw new DeclinedException("it needs paths that do not lie on one line");
    }
    // With a positive divisor, multiplying out keeps the sense of a comparison.
    int sign = Long.signum(divisor);
    return sign != 0
        && timeA * sign >= 0
        && timeB * sign >= 0
        && isWithin(a, X, timeA * sign, divisor * sign, area)
        && isWithin(a, Y, timeA * sign, divisor * sign, area);
  }

  private static long cross(long[] p, long[] q) {
    return Math.subtractExact(Math.multiplyExact(p[X], q[Y]), Math.multiplyExact(p[Y], q[X]));
  }

  /** Whether position + velocity * time / divisor lies in the area, on one axis. */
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

  /** The one throw that the linear equations of the first few hailstones allow. */
  private static Rock onlyCandidate(List<Stone> stones) {
    LinearSystem system = new LinearSystem(2 * AXES);
    for (int other = 1; other < stones.size() && !system.isDetermined(); other++) {
      for (int axis = 0; axis < AXES; axis++) {
        system.add(equation(stones.get(0), stones.get(other), axis, (axis + 1) % AXES));
      }
    }
    if (!system.isDetermined()) {
      throw new DeclinedException(
          "it needs hailstones whose linear equations leave only one throw");
    }
    List<BigInteger> values =
        IntStream.range(0, 2 * AXES)
            .mapToObj(unknown -> system.wholeValue(unknown).orElseThrow(Day24::noThrow))
            .toList();
    return new Rock(values.subList(0, AXES), values.subList(AXES, 2 * AXES));
  }

  /**
   * The second hailstone's equation less the first's, with the axes i and j as x and y. The
   * unknowns are the rock's position, and then its velocity.
   */
  private static BigInteger[] equation(Stone a, Stone b, int i, int j) {
    BigInteger[] equation = new BigInteger[2 * AXES + 1];
    Arrays.fill(equation, BigInteger.ZERO);
    equation[i] = b.speed(j).subtract(a.speed(j));
    equation[j] = a.speed(i).subtract(b.speed(i));
    equation[AXES + i] = a.at(j).subtract(b.at(j));
    equation[AXES + j] = b.at(i).subtract(a.at(i));
    equation[2 * AXES] = moment(b, i, j).subtract(moment(a, i, j));
    return equation;
  }

  /** The term x v - y u. */
  private static BigInteger moment(Stone stone, int i, int j) {
    return stone.at(i).multiply(stone.speed(j)).subtract(stone.at(j).multiply(stone.speed(i)));
  }

  private record Rock(List<BigInteger> position, List<BigInteger> velocity) {
    /** Whether one time, not in the past, closes the gap on every axis. */
    boolean hits(Stone stone) {
      for (int i = 0; i < AXES; i++) {
        int j = (i + 1) % AXES;
        BigInteger gap = gap(stone, i);
        BigInteger closing = closing(stone, i);
        boolean parallel = gap.multiply(closing(stone, j)).equals(closing.multiply(gap(stone, j)));
        if (!parallel || (gap.signum() != 0 && gap.signum() != closing.signum())) {
          return false;
        }
      }
      return true;
    }

    private BigInteger gap(Stone stone, int axis) {
      return stone.at(axis).subtract(position.get(axis));
    }

    /** How fast the gap shrinks. */
    private BigInteger closing(Stone stone, int axis) {
      return velocity.get(axis).subtract(stone.speed(axis));
    }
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
        .map(Day24::withoutLeadingSpaces)
        .mapToLong(field -> field.toLong(-largest, largest))
        .toArray();
  }

  private static Line withoutLeadingSpaces(Line field) {
    return field.slice(field.length() - field.text().stripLeading().length());
  }
}
