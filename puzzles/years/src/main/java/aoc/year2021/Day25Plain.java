package aoc.year2021;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;

/** Day 25 on a grid of characters, one sea cucumber at a time. */
@AutoService(Day.class)
public final class Day25Plain extends Day {

  @Override
  public Object part1(Input input) {
    CharGrid map = Day25.parse(input);
    Budget budget = Day25.budget(map);
    for (int step = 1; ; step++) {
      CharGrid next = moved(moved(map, '>'), 'v');
      if (next.equals(map)) {
        return step;
      }
      budget.spend(1);
      map = next;
    }
  }

  private static CharGrid moved(CharGrid map, char herd) {
    CharGrid next = map.copy();
    for (Point from : map.findAll(herd)) {
      Point ahead = from.step(Direction.of(herd));
      Point to = new Point(ahead.x() % map.width(), ahead.y() % map.height());
      if (map.get(to) == '.') {
        next.set(from, '.');
        next.set(to, herd);
      }
    }
    return next;
  }
}
