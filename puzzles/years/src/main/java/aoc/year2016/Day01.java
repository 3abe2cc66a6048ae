package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 1: No Time for a Taxicab.
 *
 * <p>Techniques: simulation, geometry, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does a quarter turn do to a step of (dx, dy)?</i>
 *
 * <p>It swaps the two numbers and negates one of them; which one depends on the side. Keep a
 * position and such a step, and follow the instructions, whose distances may have several digits.
 * The way home is the sum of the two coordinates, without their signs.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Do you visit only the places where you turn?</i>
 *
 * <p>No: your path can cross itself in the middle of a stretch. So walk one block at a time, put
 * each place into a set, the start included, and stop at the first that is already there.
 */
@AutoService(Day.class)
public final class Day01 extends Day {
  @Override
  public List<Example> examples() {
    // It ends at 3,-2, having crossed its first stretch at 3,0.
    return List.of(Example.of("R5, R1, R2, R3\n").part1(5).part2(3));
  }

  @Override
  public Object part1(Input input) {
    List<Point> walk = walk(input);
    return walk.get(walk.size() - 1).distance(Point.ORIGIN);
  }

  @Override
  public Object part2(Input input) {
    Set<Point> visited = new HashSet<>();
    for (Point place : walk(input)) {
      if (!visited.add(place)) {
        return place.distance(Point.ORIGIN);
      }
    }
    throw new BadInputException("no place is visited twice");
  }

  private static List<Point> walk(Input input) {
    Budget budget = new Budget(2_000_000, "the walk is longer than two million blocks");
    List<Point> walk = new ArrayList<>(List.of(Point.ORIGIN));
    Direction heading = Direction.UP;
    for (Line move : input.trimmed().line().split(", ")) {
      heading = move.slice(0, 1).only("LR").equals("L") ? heading.turnLeft() : heading.turnRight();
      int blocks = move.slice(1).toInt(0, Integer.MAX_VALUE);
      budget.spend(blocks);
      for (int i = 0; i < blocks; i++) {
        walk.add(walk.get(walk.size() - 1).step(heading));
      }
    }
    return walk;
  }
}
