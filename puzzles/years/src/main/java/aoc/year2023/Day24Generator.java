package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point3;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Hailstones round a planted throw. Each is given a time of its own at which the rock hits it, and
 * a velocity, and is traced back from there. Seen from the rock, no three in a row come from
 * directions in one plane, so any such three fix the throw.
 *
 * <p>No velocity is 0 on any axis. Seen from above, some paths are parallel, but no hailstone
 * starts on the line of another, which would leave in doubt whether their paths cross.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  private static final long TRILLION = 1_000_000_000_000L;

  /** The rock is within these bounds on each axis from its throw until its last hit. */
  private static final long ROCK_LOW = 120 * TRILLION;

  private static final long ROCK_HIGH = 440 * TRILLION;

  /** Hailstones start within these bounds on each axis. */
  private static final long LOW = TRILLION;

  private static final long HIGH = 560 * TRILLION;
  private static final long FIRST_HIT = TRILLION / 20;
  private static final long LAST_HIT = TRILLION;
  private static final long FASTEST = 999;

  private static final List<ToLongFunction<Point3>> AXES = List.of(Point3::x, Point3::y, Point3::z);

  private record Body(Point3 start, Point3 velocity) {
    Point3 at(long time) {
      return start.plus(velocity.times(time));
    }

    /** Whether, seen from above, this is the direction of its path or the opposite one. */
    boolean runsAlong(Point3 way) {
      return velocity.x() * way.y() == velocity.y() * way.x();
    }
  }

  private record Hit(long time, Body stone) {}

  private final List<Hit> hits = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    Point3 start = vector(choices, axis -> choices.between(ROCK_LOW, ROCK_HIGH));
    Point3 velocity =
        vector(
            choices,
            axis ->
                speed(
                    choices,
                    (ROCK_LOW - axis.applyAsLong(start)) / LAST_HIT,
                    (ROCK_HIGH - axis.applyAsLong(start)) / LAST_HIT));
    Body rock = new Body(start, velocity);
    double parallelRate = choices.rate(0.03);
    return choices.lines(
        choices.count(3, 300),
        () -> {
          Hit hit = choices.until(() -> hit(choices, rock, parallelRate), made -> fits(made, rock));
          hits.add(hit);
          return text(hit.stone().start()) + " @ " + text(hit.stone().velocity());
        });
  }

  private Hit hit(Choices choices, Body rock, double parallelRate) {
    long time = choices.between(FIRST_HIT, LAST_HIT);
    Point3 place = rock.at(time);
    Point3 velocity =
        vector(
            choices,
            axis ->
                speed(
                    choices,
                    Math.max(-FASTEST, (axis.applyAsLong(place) - HIGH) / time),
                    Math.min(FASTEST, (axis.applyAsLong(place) - LOW) / time)));
    // Solvers find the throw from the first three, which in real inputs are not parallel.
    if (choices.chance(parallelRate) && hits.size() >= 3) {
      Point3 earlier = choices.pick(hits).stone().velocity();
      velocity = new Point3(earlier.x(), earlier.y(), velocity.z());
    }
    return new Hit(time, new Body(place.minus(velocity.times(time)), velocity));
  }

  private boolean fits(Hit hit, Body rock) {
    Body stone = hit.stone();
    for (Hit other : hits) {
      Point3 apart = other.stone().start().minus(stone.start());
      if (other.time() == hit.time() || stone.runsAlong(apart) || other.stone().runsAlong(apart)) {
        return false;
      }
    }
    List<Point3> approaches =
        Stream.concat(hits.stream().skip(Math.max(0, hits.size() - 2)), Stream.of(hit))
            .map(recent -> recent.stone().velocity().minus(rock.velocity()))
            .toList();
    return areIndependent(approaches)
        && AXES.stream()
            .mapToLong(axis -> axis.applyAsLong(stone.start()))
            .allMatch(position -> LOW <= position && position <= HIGH);
  }

  /** Whether one, two or three vectors span a line, a plane or all space. */
  private static boolean areIndependent(List<Point3> vectors) {
    Point3 a = vectors.get(0);
    if (vectors.size() == 1) {
      return !a.equals(Point3.ORIGIN);
    }
    Point3 normal = a.cross(vectors.get(1));
    if (vectors.size() == 2) {
      return !normal.equals(Point3.ORIGIN);
    }
    return normal.dot(vectors.get(2)) != 0;
  }

  /** Any speed but 0, from a range that holds 0. */
  private static long speed(Choices choices, long least, long most) {
    long speed = choices.between(least, most - 1);
    return speed < 0 ? speed : speed + 1;
  }

  private static Point3 vector(Choices choices, Function<ToLongFunction<Point3>, Long> coordinate) {
    List<Long> coordinates = choices.each(AXES, coordinate);
    return new Point3(coordinates.get(0), coordinates.get(1), coordinates.get(2));
  }

  private static String text(Point3 vector) {
    return vector.x() + ", " + vector.y() + ", " + vector.z();
  }
}
