package aoc.year2020;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 11, round by round: the oracle for {@link Day11}.
 *
 * <p>From an empty room the seats either settle or blink, so it is enough to look two rounds back.
 */
@AutoService(Day.class)
public final class Day11Plain extends Day {
  /** How far people look for other seats. */
  private enum Sight {
    ADJACENT,
    ACROSS_FLOOR
  }

  @Override
  public Object part1(Input input) {
    return settle(input, Sight.ADJACENT, 4);
  }

  @Override
  public Object part2(Input input) {
    return settle(input, Sight.ACROSS_FLOOR, 5);
  }

  private static int settle(Input input, Sight sight, int tolerance) {
    CharGrid room = CharGrid.of(input.trimmed().lines(), ".L");
    List<Point> seats = room.findAll('L');
    for (CharGrid before = room; ; ) {
      CharGrid next = room.copy();
      for (Point seat : seats) {
        next.set(
            seat,
            takenInSight(room, seat, sight) < (room.get(seat) == '#' ? tolerance : 1) ? '#' : 'L');
      }
      if (next.equals(room)) {
        return room.count('#');
      }
      if (next.equals(before)) {
        throw Day11.neverSettles();
      }
      before = room;
      room = next;
    }
  }

  private static int takenInSight(CharGrid room, Point seat, Sight sight) {
    int count = 0;
    for (Point step : Point.ORIGIN.around()) {
      Point seen = seat.plus(step);
      while (sight == Sight.ACROSS_FLOOR && room.get(seen) == '.') {
        seen = seen.plus(step);
      }
      count += room.get(seen) == '#' ? 1 : 0;
    }
    return count;
  }
}
