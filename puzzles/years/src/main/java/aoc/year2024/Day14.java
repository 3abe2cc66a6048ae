package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Day 14: Restroom Redoubt.
 *
 * <p>Techniques: modular arithmetic, Chinese remainder theorem.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you get a robot's position without stepping through the seconds?</i>
 *
 * <p>On each axis it is the start plus the velocity times the seconds, modulo the size. Make sure
 * that the remainder is not negative, and that you use the real size and not the example's. Robots
 * on a middle line are in no quadrant.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How does a picture differ from noise, in a number?</i>
 *
 * <p>Its robots crowd together. All positions repeat after width times height seconds, so score
 * each of those, say by the variance of x plus that of y, and print the best to see. Quicker: x
 * repeats with the width and y with the height, so find the most crowded second for each axis
 * alone, and then the one second that has both remainders.
 *
 * <h2>The code</h2>
 *
 * <p>The statement does not say what the tree looks like. This takes it to hold a solid square of 5
 * by 5 robots, checks that at the second that it found, and otherwise declines. {@link Day14Plain}
 * looks at every second.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  static final Parameter WIDTH = Parameter.of("width", 101, "the columns of the space");
  static final Parameter HEIGHT = Parameter.of("height", 103, "the rows of the space");
  private static final int SOLID = 5;

  /** The robots along one axis. Velocities are reduced to lie from 0 to below its size. */
  record Axis(int size, int[] starts, int[] velocities) {
    int position(int robot, int second) {
      return (starts[robot] + velocities[robot] * second) % size;
    }
  }

  record Robots(int count, Axis x, Axis y) {
    boolean showPicture(int second) {
      CharGrid floor = new CharGrid(x.size(), y.size(), '.');
      for (int robot = 0; robot < count; robot++) {
        floor.set(x.position(robot, second), y.position(robot, second), '#');
      }
      return IntStream.range(0, count)
          .anyMatch(robot -> isSolid(floor, x.position(robot, second), y.position(robot, second)));
    }
  }

  @Override
  public List<Example> examples() {
    // After 100 seconds the quadrants hold 2, 1, 1 and 1 robots, and one is on the middle line.
    return List.of(
        Example.of(
                "p=1,1 v=1,0\np=9,0 v=0,103\np=60,5 v=0,0\np=4,1 v=0,1\np=0,90 v=1,0\np=49,7 v=-1,0\n")
            .part1(2),
        Example.of(squareAt(4321)).named("a picture").part2(4321));
  }

  /** Robots that are wound back from a solid square. */
  private static String squareAt(int second) {
    StringBuilder text = new StringBuilder();
    for (int robot = 0; robot < SOLID * SOLID; robot++) {
      int vx = robot * robot % 97 - 48;
      int vy = robot * robot * robot % 89 - 44;
      text.append(
          "p="
              + Math.floorMod(40 + robot % SOLID - vx * second, 101)
              + ","
              + Math.floorMod(30 + robot / SOLID - vy * second, 103)
              + " v="
              + vx
              + ","
              + vy
              + "\n");
    }
    return text.toString();
  }

  @Override
  public Object part1(Input input) {
    return safetyFactor(parse(input));
  }

  @Override
  public Object part2(Input input) {
    Robots robots = parse(input);
    OptionalLong second =
        Numbers.withRemainders(
            new long[] {mostCrowded(robots.x()), mostCrowded(robots.y())},
            new long[] {robots.x().size(), robots.y().size()});
    if (second.isEmpty() || !robots.showPicture((int) second.getAsLong())) {
      throw new DeclinedException("the robots form no solid picture when they are most crowded");
    }
    return second;
  }

  static long safetyFactor(Robots robots) {
    long[] quadrants = new long[4];
    for (int robot = 0; robot < robots.count(); robot++) {
      int right = 2 * robots.x().position(robot, 100) + 1 - robots.x().size();
      int below = 2 * robots.y().position(robot, 100) + 1 - robots.y().size();
      if (right != 0 && below != 0) {
        quadrants[(right > 0 ? 1 : 0) + (below > 0 ? 2 : 0)]++;
      }
    }
    return Arrays.stream(quadrants).reduce(1, Math::multiplyExact);
  }

  /** The second at which the most pairs of robots share a position on an axis. */
  private static int mostCrowded(Axis axis) {
    int best = 0;
    long mostPairs = -1;
    for (int second = 0; second < axis.size(); second++) {
      int[] crowd = new int[axis.size()];
      long pairs = 0;
      for (int robot = 0; robot < axis.starts().length; robot++) {
        pairs += crowd[axis.position(robot, second)]++;
      }
      if (pairs > mostPairs) {
        mostPairs = pairs;
        best = second;
      }
    }
    return best;
  }

  private static boolean isSolid(CharGrid floor, int left, int top) {
    for (int i = 0; i < SOLID * SOLID; i++) {
      if (floor.get(left + i % SOLID, top + i / SOLID) != '#') {
        return false;
      }
    }
    return true;
  }

  static Robots parse(Input input) {
    List<Line> lines = input.trimmed().lines();
    Axis x = new Axis(input.getInt(WIDTH, 1, 1000), new int[lines.size()], new int[lines.size()]);
    Axis y = new Axis(input.getInt(HEIGHT, 1, 1000), new int[lines.size()], new int[lines.size()]);
    for (int robot = 0; robot < lines.size(); robot++) {
      List<Line> fields = lines.get(robot).fields("p={},{} v={},{}");
      x.starts()[robot] = fields.get(0).toInt(0, x.size() - 1);
      y.starts()[robot] = fields.get(1).toInt(0, y.size() - 1);
      x.velocities()[robot] = Math.floorMod(fields.get(2).toInt(), x.size());
      y.velocities()[robot] = Math.floorMod(fields.get(3).toInt(), y.size());
    }
    return new Robots(lines.size(), x, y);
  }
}
