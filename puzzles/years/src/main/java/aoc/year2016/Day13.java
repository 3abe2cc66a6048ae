package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 13: A Maze of Twisty Little Cubicles.
 *
 * <p>Techniques: breadth-first search, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need a map of the maze in order to search it?</i>
 *
 * <p>No: ask the formula about each place as you meet it. Use a breadth-first search, which visits
 * all places one step away, then all that are two away, and so on, with a set of those already
 * seen. Negative coordinates are walls, but there is no edge on the other two sides.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does your search know when it has gone a given number of steps?</i>
 *
 * <p>Its set of seen places is then exactly those within that many steps. Stop it there and count
 * the set, the start included. Take care not to add the places that are one step further.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  static final Parameter X = Parameter.of("x", 31, "the column to reach");
  static final Parameter Y = Parameter.of("y", 39, "the row to reach");
  private static final int STEPS = 50;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("2167\n").part1(80).part2(121));
  }

  @Override
  public Object part1(Input input) {
    Point goal = new Point(input.getInt(X), input.getInt(Y));
    return explore(input)
        .costTo(goal::equals)
        .orElseThrow(() -> new BadInputException("no way leads to " + goal));
  }

  @Override
  public Object part2(Input input) {
    return explore(input).costsUpTo(STEPS).size();
  }

  private static Search<Point> explore(Input input) {
    int favorite = input.trimmed().line().toInt(0, Integer.MAX_VALUE);
    Budget budget = new Budget(500_000, "the maze goes on too far to be searched");
    return Search.breadthFirst(
        List.of(new Point(1, 1)),
        here -> {
          budget.spend(1);
          return here.neighbours().stream()
              .filter(next -> isOpen(next.x(), next.y(), favorite))
              .toList();
        });
  }

  private static boolean isOpen(long x, long y, int favorite) {
    return x >= 0
        && y >= 0
        && Long.bitCount(x * x + 3 * x + 2 * x * y + y + y * y + favorite) % 2 == 0;
  }
}
