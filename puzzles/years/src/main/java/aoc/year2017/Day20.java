package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Day 20: Particle Swarm.
 *
 * <p>Techniques: closed form, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>After a very long time, which of a particle's three vectors matters most?</i>
 *
 * <p>Its acceleration, whose effect grows with the square of the time. So look for the least sum of
 * the acceleration's sizes along the axes. Ties are the trap, since a velocity can help or hinder.
 * To settle them, compare the distances at one very late tick t, when a coordinate is {@code p +
 * v*t + a*t*(t+1)/2}.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>When during a tick do you look for collisions, and when may you stop?</i>
 *
 * <p>Move all the particles, velocity first, then group them by position, and remove every group of
 * more than one. In real inputs the collisions are over within a hundred ticks or so, though the
 * statement does not promise it; a thousand ticks are plenty.
 *
 * <h2>The code</h2>
 *
 * <p>In the long run no coordinate changes sign, so the distance is a polynomial in t too, and
 * polynomials rank by their coefficients. Two particles meet at a whole root of the difference of
 * theirs. Nothing is simulated, so no collision can come too late to be seen. {@link Day20Plain}
 * looks at one late tick, and simulates.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final int LARGEST = 1_000_000;
  private static final int MOST_PARTICLES = 5000;
  private static final long NEVER = Long.MAX_VALUE;

  /** The polynomial square·t² + linear·t + constant. */
  private record Motion(long square, long linear, long constant) {
    static final Comparator<Motion> LONG_RUN =
        Comparator.comparingLong(Motion::square)
            .thenComparingLong(Motion::linear)
            .thenComparingLong(Motion::constant);
    static final Motion ZERO = new Motion(0, 0, 0);

    Motion plus(Motion other) {
      return new Motion(square + other.square, linear + other.linear, constant + other.constant);
    }

    Motion minus(Motion other) {
      return new Motion(square - other.square, linear - other.linear, constant - other.constant);
    }

    Motion absolute() {
      return LONG_RUN.compare(this, ZERO) < 0 ? ZERO.minus(this) : this;
    }

    /** Divides the constant by the tick, since multiplying it all out could overflow. */
    boolean isZeroAt(long tick) {
      return tick == 0
          ? constant == 0
          : constant % tick == 0 && square * tick + linear == -constant / tick;
    }
  }

  private record Particle(Motion x, Motion y, Motion z) {
    Motion distance() {
      return x.absolute().plus(y.absolute()).plus(z.absolute());
    }

    boolean meets(Particle other, long tick) {
      return tick >= 0
          && x.minus(other.x).isZeroAt(tick)
          && y.minus(other.y).isZeroAt(tick)
          && z.minus(other.z).isZeroAt(tick);
    }
  }

  private record Meeting(int first, int second, long tick) {}

  private final Function<Input, List<Particle>> swarm = shared(Day20::particles);

  @Override
  public List<Example> examples() {
    // Particle 1 alone never speeds up. Particles 0 and 2 are both at 3,0,0 after two ticks.
    return List.of(
        Example.of(
                "p=<0,0,0>, v=<0,0,0>, a=<1,0,0>\np=<5,5,5>, v=<0,1,0>, a=<0,0,0>\np=<3,6,0>, v=<0,0,0>, a=<0,-2,0>\n")
            .part1(1)
            .part2(1));
  }

  @Override
  public Object part1(Input input) {
    List<Motion> distances = swarm.apply(input).stream().map(Particle::distance).toList();
    Motion least = Collections.min(distances, Motion.LONG_RUN);
    if (Collections.frequency(distances, least) > 1) {
      throw new BadInputException("several particles stay equally close");
    }
    return distances.indexOf(least);
  }

  @Override
  public Object part2(Input input) {
    Particle[] particles = swarm.apply(input).toArray(Particle[]::new);
    List<Meeting> meetings = new ArrayList<>();
    Budget budget = new Budget(2_000_000, "too many particles meet");
    for (int i = 0; i < particles.length; i++) {
      for (int j = 0; j < i; j++) {
        long tick =
            mayMeet(particles[i].x(), particles[j].x())
                ? firstMeeting(particles[i], particles[j])
                : NEVER;
        if (tick != NEVER) {
          budget.spend(1);
          meetings.add(new Meeting(i, j, tick));
        }
      }
    }
    meetings.sort(Comparator.comparingLong(Meeting::tick));
    long[] destroyed = new long[particles.length];
    Arrays.fill(destroyed, NEVER);
    for (Meeting meeting : meetings) {
      if (destroyed[meeting.first()] >= meeting.tick()
          && destroyed[meeting.second()] >= meeting.tick()) {
        destroyed[meeting.first()] = meeting.tick();
        destroyed[meeting.second()] = meeting.tick();
      }
    }
    return Arrays.stream(destroyed).filter(tick -> tick == NEVER).count();
  }

  /** A quick test that rules out most pairs: a whole root needs a discriminant that is a square. */
  private static boolean mayMeet(Motion a, Motion b) {
    long linear = a.linear() - b.linear();
    long discriminant =
        linear * linear - 4 * (a.square() - b.square()) * (a.constant() - b.constant());
    long root = (long) Math.sqrt((double) Math.abs(discriminant));
    return root * root == discriminant;
  }

  /** The first axis along which the two ever differ gives the only candidates. */
  private static long firstMeeting(Particle a, Particle b) {
    long tick = firstMeeting(a, b, a.x().minus(b.x()));
    if (tick < 0) {
      tick = firstMeeting(a, b, a.y().minus(b.y()));
    }
    if (tick < 0) {
      tick = firstMeeting(a, b, a.z().minus(b.z()));
    }
    return Math.max(tick, 0);
  }

  /** Tries the roots of the gap along one axis. Returns -1 if there never is a gap. */
  private static long firstMeeting(Particle a, Particle b, Motion gap) {
    if (gap.square() == 0) {
      if (gap.linear() == 0) {
        return gap.constant() == 0 ? -1 : NEVER;
      }
      return confirmed(a, b, -gap.constant() / gap.linear());
    }
    long discriminant = gap.linear() * gap.linear() - 4 * gap.square() * gap.constant();
    long root = (long) Math.sqrt((double) Math.abs(discriminant));

    return Math.min(
        confirmed(a, b, (-gap.linear() - root) / (2 * gap.square())),
        confirmed(a, b, (-gap.linear() + root) / (2 * gap.square())));
  }

  private static long confirmed(Particle a, Particle b, long tick) {
    return a.meets(b, tick) ? tick : NEVER;
  }

  private static List<Particle> particles(Input input) {
    return numbers(input).stream()
        .map(row -> new Particle(motion(row, 0), motion(row, 1), motion(row, 2)))
        .toList();
  }

  private static Motion motion(int[] row, int axis) {
    return new Motion(row[6 + axis], 2L * row[3 + axis] + row[6 + axis], 2L * row[axis]);
  }

  /** For each particle: its position, velocity and acceleration, three numbers each. */
  static List<int[]> numbers(Input input) {
    List<int[]> rows =
        Require.lines(input).stream()
            .map(line -> line.ints("p=<{},{},{}>, v=<{},{},{}>, a=<{},{},{}>", -LARGEST, LARGEST))
            .toList();
    if (rows.size() > MOST_PARTICLES) {
      throw new DeclinedException("it compares at most " + MOST_PARTICLES + " particles");
    }
    return rows;
  }
}
