package aoc.year2016;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A favourite number of four digits, at every size. Most numbers wall the start in, so the number
 * that is drawn is raised until a way leads from the start to the goal.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final Point START = new Point(1, 1);
  private static final Point GOAL = new Point(31, 39);

  /** As with real inputs, a search finds the goal before it has strayed far beyond it. */
  private static final int SIDE = 50;

  @Override
  public String generate(Choices choices) {
    int number = choices.between(1000, 9000);
    while (!hasWay(number)) {
      number++;
    }
    return Integer.toString(number);
  }

  private static boolean hasWay(int number) {
    CharGrid office = new CharGrid(SIDE, SIDE, '?');
    Deque<Point> waiting = new ArrayDeque<>(List.of(START));
    while (isOpen(GOAL, number) && !waiting.isEmpty()) {
      Point place = waiting.pop();
      if (place.equals(GOAL) || Math.max(place.x(), place.y()) == SIDE) {
        return place.equals(GOAL);
      }
      if (office.get(place) == '?' && isOpen(place, number)) {
        office.set(place, '.');
        waiting.addAll(place.neighbours());
      }
    }
    return false;
  }

  private static boolean isOpen(Point place, int number) {
    int x = place.x();
    int y = place.y();
    return Integer.bitCount(x * x + 3 * x + 2 * x * y + y + y * y + number) % 2 == 0;
  }
}
