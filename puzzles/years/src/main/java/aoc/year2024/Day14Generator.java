package aoc.year2024;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Robots that are wound back from the second at which most of them show a tree in a frame. They are
 * never again so crowded along either axis, and at real size no earlier second is free of overlaps,
 * since solvers find the tree by such signs. Smaller inputs lose the frame, and then the crown.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  private static final int WIDTH = 101;
  private static final int HEIGHT = 103;
  private static final int ROBOTS = 500;
  private static final Point FRAME = new Point(31, 33);
  private static final int CROWN = 14;
  private static final int TRUNK = 5;

  private record Robot(Point start, Point velocity) {
    Point at(int second) {
      return new Point(
          Math.floorMod(start.x() + velocity.x() * second, WIDTH),
          Math.floorMod(start.y() + velocity.y() * second, HEIGHT));
    }
  }

  @Override
  public String generate(Choices choices) {
    int second = choices.between(HEIGHT, WIDTH * HEIGHT - 1);
    Point corner = new Point(offset(choices, WIDTH, FRAME.x()), offset(choices, HEIGHT, FRAME.y()));
    Set<Point> places = new LinkedHashSet<>();
    picture(Math.min(CROWN, choices.side(0, CROWN)))
        .forEach(point -> places.add(corner.plus(point)));
    CharGrid floor = new CharGrid(WIDTH, HEIGHT, '.');
    choices.list(
        Math.min(WIDTH * HEIGHT / 10, choices.count(0, ROBOTS - picture(CROWN).size())),
        () ->
            places.add(
                choices.until(() -> Places.any(choices, floor), place -> !places.contains(place))));
    List<Robot> robots =
        choices.each(
            choices.shuffled(List.copyOf(places)),
            place -> {
              Point velocity = new Point(speed(choices), speed(choices));
              return new Robot(new Robot(place, velocity).at(-second), velocity);
            });
    choices.assume(
        isMostCrowded(robots, second, WIDTH, Point::x)
            && isMostCrowded(robots, second, HEIGHT, Point::y));
    choices.assume(
        robots.size() < ROBOTS
            || IntStream.range(0, second).allMatch(earlier -> overlap(robots, earlier)));
    return robots.stream()
        .map(robot -> "p=" + robot.start() + " v=" + robot.velocity())
        .collect(joining("\n"));
  }

  /** A triangle of so many rows on a square trunk, with a frame if it is full-grown. */
  private static List<Point> picture(int crown) {
    return new CharGrid(FRAME.x(), FRAME.y(), '.')
        .points().stream()
            .filter(
                point -> {
                  int aside = Math.abs(point.x() - FRAME.x() / 2);
                  int below = point.y() - FRAME.y() * 2 / 3;
                  boolean onFrame =
                      point.x() % (FRAME.x() - 1) == 0 || point.y() % (FRAME.y() - 1) == 0;
                  return onFrame
                      ? crown == CROWN
                      : below < 0 ? aside <= crown + below : below < TRUNK && aside <= TRUNK / 2;
                })
            .toList();
  }

  /** The picture keeps to one quadrant, since some solvers find it by its low safety factor. */
  private static int offset(Choices choices, int floor, int frame) {
    return choices.between(0, floor / 2 - frame) + (choices.chance(0.5) ? floor / 2 + 1 : 0);
  }

  private static int speed(Choices choices) {
    return choices.between(1, 99) * (choices.chance(0.5) ? -1 : 1);
  }

  private static boolean isMostCrowded(
      List<Robot> robots, int second, int period, ToIntFunction<Point> axis) {
    int[] pairs = new int[period];
    for (int time = 0; time < period; time++) {
      int[] inLine = new int[period];
      for (Robot robot : robots) {
        pairs[time] += inLine[axis.applyAsInt(robot.at(time))]++;
      }
    }
    return Arrays.stream(pairs).filter(count -> count >= pairs[second % period]).count() == 1;
  }

  private static boolean overlap(List<Robot> robots, int second) {
    BitSet taken = new BitSet(WIDTH * HEIGHT);
    for (Robot robot : robots) {
      Point place = robot.at(second);
      int cell = place.y() * WIDTH + place.x();
      if (taken.get(cell)) {
        return true;
      }
      taken.set(cell);
    }
    return false;
  }
}
