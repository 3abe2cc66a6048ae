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
 * <p>Techniques: simulation, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is there one rule for the straight and the diagonal moves?</i>
 *
 * <p>Move the head a single step at a time. If the tail is then two away on either axis, it moves
 * by the sign of the difference on both axes. Keep its positions in a set, with the start.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which move can a knot make that the head never does?</i>
 *
 * <p>A diagonal one, so the knot behind can be two away on both axes. Moving by the sign of the
 * difference on each axis covers that too; jumping to where the knot ahead just was does not. After
 * each step of the head, let the knots follow in order.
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
