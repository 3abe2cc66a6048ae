package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 12: The N-Body Problem.
 *
 * <p>Techniques: simulation, cycle detection, number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>May a moon move before all the others have felt its pull?</i>
 *
 * <p>No: change all velocities first, and then all positions. On each axis, a velocity gains 1 for
 * each moon with a larger coordinate, and loses 1 for each with a smaller one. For three moons at
 * rest:
 *
 * <pre>
 * positions     1    4    4
 * velocities   +2   -1   -1
 * positions     3    3    3
 * </pre>
 *
 * <p>Multiply the two energies for each moon by itself, and only then add them up.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does anything on the x axis ever depend on y or z?</i>
 *
 * <p>It does not, so each axis is a small system with a period of its own, of some hundred thousand
 * steps. The whole repeats when all three do at once: after the least common multiple of the
 * periods, which needs 64 bits. For two moons:
 *
 * <pre>
 * step   0     1     2     3     4     5     6
 * x      0,2   1,1   2,0   2,0   1,1   0,2   0,2     period 6
 * y      0,1   1,0   1,0   0,1   0,1                 period 4
 * z      5,5   5,5                                   period 1
 * </pre>
 *
 * <p>These repeat after 12 steps. Compare the velocities too: at step 5 the x positions are back,
 * but the moons are still moving. A step can be undone in only one way, so the first state to come
 * again is the start, and no other needs to be remembered.
 *
 * <h2>The code</h2>
 *
 * <p>The motion is the same forwards and backwards in time. So once all moons stand still on an
 * axis again, as x does above at step 3, they retrace their way, and half the period is enough to
 * simulate.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  static final Parameter STEPS = Parameter.of("steps", 1000, "how many steps part 1 simulates");
  private static final int AXES = 3;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("<x=1, y=0, z=-2>\n<x=4, y=3, z=1>\n<x=-3, y=2, z=2>\n<x=0, y=-4, z=5>\n")
            .part1(100)
            .part2(1120));
  }

  @Override
  public Object part1(Input input) {
    List<Axis> axes = axes(input);
    for (int left = input.getInt(STEPS, 0, 100_000); left > 0; left--) {
      axes.forEach(Axis::step);
    }
    return IntStream.range(0, axes.get(0).positions.length)
        .mapToLong(moon -> energy(axes, moon))
        .reduce(0, Math::addExact);
  }

  @Override
  public Object part2(Input input) {
    return axes(input).stream().mapToLong(Axis::period).reduce(1, Numbers::lcm);
  }

  private static long energy(List<Axis> axes, int moon) {
    long potential = axes.stream().mapToLong(axis -> Math.abs(axis.positions[moon])).sum();
    long kinetic = axes.stream().mapToLong(axis -> Math.abs(axis.velocities[moon])).sum();
    return Math.multiplyExact(potential, kinetic);
  }

  /** All the moons, as seen along one axis. */
  private static final class Axis {
    final long[] positions;
    final long[] velocities;

    Axis(List<int[]> moons, int axis) {
      positions = moons.stream().mapToLong(moon -> moon[axis]).toArray();
      velocities = new long[positions.length];
    }

    /** Returns whether any moon moved. */
    boolean step() {
      for (int i = 1; i < positions.length; i++) {
        for (int j = 0; j < i; j++) {
          int pull = Long.signum(positions[j] - positions[i]);
          velocities[i] += pull;
          velocities[j] -= pull;
        }
      }
      long motion = 0;
      for (int i = 0; i < positions.length; i++) {
        positions[i] += velocities[i];
        motion |= velocities[i];
      }
      return motion != 0;
    }

    /** Runs until the moons stand still: they are then back at the start, or halfway. */
    long period() {
      long[] start = positions.clone();
      Budget budget = new Budget(50_000_000, "the moons take too long to repeat");
      long steps = 1;
      for (; step(); steps++) {
        budget.spend((long) start.length * start.length);
      }
      return Arrays.equals(start, positions) ? steps : 2 * steps;
    }
  }

  private static List<Axis> axes(Input input) {
    List<int[]> moons =
        Require.lines(input).stream()
            .map(line -> line.ints("<x={}, y={}, z={}>", -1_000_000, 1_000_000))
            .toList();
    if (moons.size() > 100) {
      throw new DeclinedException("it simulates at most 100 moons");
    }
    return IntStream.range(0, AXES).mapToObj(axis -> new Axis(moons, axis)).toList();
  }
}
