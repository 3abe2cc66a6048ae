package aoc.year2018;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Cycles;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;

/** Day 18, one acre at a time. */
@AutoService(Day.class)
public final class Day18Plain extends Day {
  static final Parameter MINUTES = Day18.MINUTES;

  @Override
  public Object part1(Input input) {
    Budget budget = Day18.budget();
    CharGrid end = Cycles.after(Day18.minutes(input), Day18.parse(input), now -> next(now, budget));
    return (long) end.count('|') * end.count('#');
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  private static CharGrid next(CharGrid now, Budget budget) {
    budget.spend(2L * now.width() * now.height() + 100);
    CharGrid next = now.copy();
    for (int y = 0; y < now.height(); y++) {
      for (int x = 0; x < now.width(); x++) {
        next.set(x, y, future(now.get(x, y), around(now, x, y, '|'), around(now, x, y, '#')));
      }
    }
    return next;
  }

  private static char future(char acre, int trees, int yards) {
    return switch (acre) {
      case '.' -> trees >= 3 ? '|' : '.';
      case '|' -> yards >= 3 ? '#' : '|';
      default -> trees >= 1 && yards >= 1 ? '#' : '.';
    };
  }

  private static int around(CharGrid area, int x, int y, char kind) {
    int count = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        count += (dx != 0 || dy != 0) && area.get(x + dx, y + dy) == kind ? 1 : 0;
      }
    }
    return count;
  }
}
