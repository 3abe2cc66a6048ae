package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.Combinations;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point3;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Day 20 by looking at one very late tick, and by simulating until every pair drifts apart for
 * good.
 */
@AutoService(Day.class)
public final class Day20Plain extends Day {

  /** Later than any two distances can cross, for the numbers that are accepted. */
  private static final long LATE = 1_000_000_000;

  @Override
  public Object part1(Input input) {
    List<BigInteger> distances =
        Day20.numbers(input).stream().map(Day20Plain::lateDistance).toList();
    BigInteger least = Collections.min(distances);
    if (Collections.frequency(distances, least) > 1) {
      throw new BadInputException("several particles stay equally close");
    }
    return distances.indexOf(least);
  }

  @Override
  public Object part2(Input input) {
    List<long[]> particles = new ArrayList<>();
    Day20.numbers(input).forEach(row -> particles.add(Arrays.stream(row).asLongStream().toArray()));
    for (int tick = 0; tick < 20_000; tick++) {
      Counter<Point3> crowds = Counter.of(particles.stream().map(Day20Plain::position).toList());
      particles.removeIf(particle -> crowds.get(position(particle)) > 1);
      if (tick % 50 == 0
          && Combinations.choose(particles, 2)
              .allMatch(pair -> driftApart(pair.get(0), pair.get(1)))) {
        return particles.size();
      }
      for (long[] particle : particles) {
        for (int i = 5; i >= 0; i--) {
          particle[i] += particle[i + 3];
        }
      }
    }
    throw new DeclinedException("the particles take too long to drift apart");
  }

  private static BigInteger lateDistance(int[] particle) {
    BigInteger distance = BigInteger.ZERO;
    for (int axis = 0; axis < 3; axis++) {
      BigInteger gained =
          BigInteger.valueOf(LATE * (LATE + 1) / 2)
              .multiply(BigInteger.valueOf(particle[axis + 6]));
      distance =
          distance.add(
              gained.add(BigInteger.valueOf(particle[axis] + LATE * particle[axis + 3])).abs());
    }
    return distance;
  }

  private static boolean driftApart(long[] a, long[] b) {
    for (int axis = 0; axis < 3; axis++) {
      long side = Long.signum(a[axis] - b[axis]);
      if (side != 0
          && side * (a[axis + 3] - b[axis + 3]) >= 0
          && side * (a[axis + 6] - b[axis + 6]) >= 0) {
        return true;
      }
    }
    return false;
  }

  private static Point3 position(long[] particle) {
    return new Point3(particle[0], particle[1], particle[2]);
  }
}
