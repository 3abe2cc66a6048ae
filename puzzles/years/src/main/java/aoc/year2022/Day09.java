package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 9: Rope Bridge.
 *
 * <p>A knot that no longer touches the one ahead moves by the sign of their difference, on both
 * axes. Once a knot stays, so do all behind it.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final int MOST_STEPS = 1_000_000;

  @Override
  public List<Example> examples() {
    // The rope is pulled straight, and the last step up moves every knot diagonally.
    return List.of(Example.of("R 12\nU 2\n").part1(13).part2(5));
  }

  @Override
  public Object part1(Input input) {
    return visitedByTail(input, 2);
  }

  @Override
  public Object part2(Input input) {
    return visitedByTail(input, 10);
  }

  private static int visitedByTail(Input input, int knots) {
    Point[] rope = new Point[knots];
    Arrays.fill(rope, Point.ORIGIN);
    Set<Point> visited = new HashSet<>(List.of(Point.ORIGIN));
    Budget budget = new Budget(MOST_STEPS, "the head takes more than " + MOST_STEPS + " steps");
    for (Line line : input.trimmed().lines()) {
      Direction direction = Direction.of(line.slice(0, 1).only("URDL").charAt(0));
      int steps = line.slice(1).ints(" {}", 0, MOST_STEPS)[0];
      budget.spend(steps);
      for (; steps > 0; steps--) {
        rope[0] = rope[0].step(direction);
        if (follow(rope)) {
          visited.add(rope[knots - 1]);
        }
      }
    }
    return visited.size();
  }

  /** Lets the knots catch up with the head, and says whether the tail moved. */
  private static boolean follow(Point[] rope) {
    for (int knot = 1; knot < rope.length; knot++) {
      Point gap = rope[knot - 1].minus(rope[knot]);
      if (Math.abs(gap.x()) <= 1 && Math.abs(gap.y()) <= 1) {
        return false;
      }
      rope[knot] = rope[knot].plus(new Point(Integer.signum(gap.x()), Integer.signum(gap.y())));
    }
    return true;
  }
}
