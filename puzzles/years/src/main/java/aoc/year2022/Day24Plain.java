package aoc.year2022;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;

/**
 * Day 24 cell by cell. Each minute it notes, for every position, after how many finished trips the
 * expedition could be there.
 */
@AutoService(Day.class)
public final class Day24Plain extends Day {
  /**
   * A cell has a bit for each number of finished trips. After 0 or 2, the exit is the next goal.
   */
  private static final int BOUND_FOR_EXIT = 0b101;

  private static final int BOUND_FOR_ENTRANCE = 0b010;

  @Override
  public Object part1(Input input) {
    return minutes(Valley.parse(input), 1);
  }

  @Override
  public Object part2(Input input) {
    return minutes(Valley.parse(input), 3);
  }

  static int minutes(Valley valley, int trips) {
    Budget budget = new Budget(30_000_000, "the way through the blizzards is too long");
    // Row 0 is the top wall.
    CharGrid reached =
        new CharGrid(valley.ground().width(), valley.ground().height() + 2, (char) 0);
    reached.set(valley.entrance().step(Direction.DOWN), (char) 1);
    CharGrid periodAgo = reached;
    for (int minute = 1; ; minute++) {
      budget.spend((long) reached.width() * reached.height());
      reached = next(valley, reached, minute);
      if ((reached.get(valley.exit().step(Direction.DOWN)) & (1 << trips)) != 0) {
        return minute;
      }
      if (minute % valley.period() == 0) {
        if (reached.equals(periodAgo)) {
          throw Valley.noWay();
        }
        periodAgo = reached;
      }
    }
  }

  private static CharGrid next(Valley valley, CharGrid reached, int minute) {
    CharGrid next = new CharGrid(reached.width(), reached.height(), (char) 0);
    for (int y = 0; y < next.height(); y++) {
      for (int x = 0; x < next.width(); x++) {
        int trips =
            reached.get(x, y)
                | reached.get(x - 1, y)
                | reached.get(x + 1, y)
                | reached.get(x, y - 1)
                | reached.get(x, y + 1);
        Point at = new Point(x, y - 1);
        if (at.equals(valley.exit())) {
          next.set(x, y, (char) (trips | ((trips & BOUND_FOR_EXIT) << 1)));
        } else if (at.equals(valley.entrance())) {
          next.set(x, y, (char) (trips | ((trips & BOUND_FOR_ENTRANCE) << 1)));
        } else if (trips != 0 && isClear(valley.ground(), at, minute)) {
          next.set(x, y, (char) trips);
        }
      }
    }
    return next;
  }

  private static boolean isClear(CharGrid ground, Point at, int minute) {
    return ground.contains(at)
        && ground.get(Math.floorMod(at.x() - minute, ground.width()), at.y()) != '>'
        && ground.get(Math.floorMod(at.x() + minute, ground.width()), at.y()) != '<'
        && ground.get(at.x(), Math.floorMod(at.y() - minute, ground.height())) != 'v'
        && ground.get(at.x(), Math.floorMod(at.y() + minute, ground.height())) != '^';
  }
}
