package aoc.year2021;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Interval;
import aoc.toolkit.Point;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The tuned days of 2021 against their literal engines, or a simulation, on generated inputs. */
class EnginesAgreeTest {
  /** Generated targets lie only ahead and below, so this makes its own. */
  @Test
  void trickShotsAnywhere() {
    Random random = new Random(17);
    for (int i = 0; i < 60; i++) {
      int left = random.nextInt(-15, 15);
      int bottom = random.nextBoolean() ? random.nextInt(1, 12) : random.nextInt(-18, -5);
      Interval xs = new Interval(left, left + random.nextInt(6));
      Interval ys = new Interval(bottom, bottom + random.nextInt(5));
      Input input =
          Input.of(
              "target area: x=%d..%d, y=%d..%d"
                  .formatted(xs.first(), xs.last(), ys.first(), ys.last()));
      long hits =
          IntStream.range(0, 61 * 61)
              .filter(shot -> hits(new Point(shot % 61 - 30, shot / 61 - 30), xs, ys))
              .count();
      assertThat(new Day17().part2(input)).as(input.text()).isEqualTo(hits);
    }
  }

  @Test
  void snailfish() {
    Days.assertAgree(
        new Day18(),
        new Day18Plain(),
        100,
        random -> Generators.input(2021, 18, random.nextInt(), 0.04));
  }

  @Test
  void amphipods() {
    Days.assertAgree(
        new Day23(),
        new Day23Plain(),
        6,
        random -> Generators.input(2021, 23, random.nextInt(), 1));
  }

  /** The widths are those at which a strip of 64 columns ends, so this makes its own maps. */
  @Test
  void seaCucumbers() {
    Days.assertAgree(
        new Day25(),
        new Day25Plain(),
        40,
        random -> {
          CharGrid map =
              new CharGrid(
                  List.of(1, 5, 63, 64, 65, 128, 130).get(random.nextInt(7)),
                  random.nextInt(1, 6),
                  '.');
          map.points().forEach(point -> map.set(point, ".>>vv".charAt(random.nextInt(5))));
          // A full row or column stops the other herd, so that most maps come to rest.
          map.points().stream()
              .filter(point -> point.x() == map.width() / 2 || point.y() == 1)
              .forEach(point -> map.set(point, point.y() == 1 ? '>' : 'v'));
          return Input.of(map.toString());
        });
  }

  private static boolean hits(Point shot, Interval xs, Interval ys) {
    Point at = Point.ORIGIN;
    for (Point velocity = shot;
        at.y() > -30;
        velocity = velocity.minus(new Point(Integer.signum(velocity.x()), 1))) {
      at = at.plus(velocity);
      if (xs.contains(at.x()) && ys.contains(at.y())) {
        return true;
      }
    }
    return false;
  }
}
