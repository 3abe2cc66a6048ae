package aoc.year2020;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Blocks of empty seats between aisles, with stray seats and gaps. In some rooms people would come
 * and go for ever, so both sets of rules are played, and only a room that settles is kept.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  /** The larger a room, the less likely it is to settle. */
  private static final int LONGEST_SIDE = 140;

  @Override
  public String generate(Choices choices) {
    int width = Math.min(LONGEST_SIDE, choices.side(3, choices.between(90, 99)));
    int height = Math.min(LONGEST_SIDE, choices.side(3, choices.between(90, 99)));
    return choices
        .until(
            () -> room(choices, width, height),
            room -> room.count('L') > 0 && settles(room, false, 4) && settles(room, true, 5))
        .toString();
  }

  private static CharGrid room(Choices choices, int width, int height) {
    Set<Integer> columns = aisles(choices, width);
    Set<Integer> rows = aisles(choices, height);
    return Layouts.grid(
        choices,
        width,
        height,
        at -> {
          double floor = rows.contains(at.y()) ? 0.65 : columns.contains(at.x()) ? 0.75 : 0.025;
          return choices.chance(floor) ? '.' : 'L';
        });
  }

  private static Set<Integer> aisles(Choices choices, int length) {
    Set<Integer> aisles = new HashSet<>();
    for (int at = choices.between(4, 9); at < length; at += choices.between(5, 10)) {
      aisles.add(at);
    }
    return aisles;
  }

  /** Sooner or later a round leads back to the one before it, or to the one before that. */
  private static boolean settles(CharGrid room, boolean acrossFloor, int tolerance) {
    int[][] seen =
        room.points().stream().map(at -> seenFrom(room, at, acrossFloor)).toArray(int[][]::new);
    int[] seats = room.findAll('L').stream().mapToInt(at -> index(room, at)).toArray();
    int[] before = new int[0];
    int[] taken = new int[seen.length];
    while (true) {
      int[] next = new int[seen.length];
      for (int seat : seats) {
        int crowd = 0;
        for (int other : seen[seat]) {
          crowd += taken[other];
        }
        next[seat] = crowd < (taken[seat] == 1 ? tolerance : 1) ? 1 : 0;
      }
      if (Arrays.equals(next, before)) {
        return Arrays.equals(next, taken);
      }
      before = taken;
      taken = next;
    }
  }

  private static int[] seenFrom(CharGrid room, Point place, boolean acrossFloor) {
    int[] seen = new int[8];
    int count = 0;
    for (Point step : Point.ORIGIN.around()) {
      Point at = place.plus(step);
      while (acrossFloor && room.get(at) == '.') {
        at = at.plus(step);
      }
      if (room.get(at) == 'L') {
        seen[count++] = index(room, at);
      }
    }
    return Arrays.copyOf(seen, count);
  }

  private static int index(CharGrid room, Point at) {
    return at.y() * room.width() + at.x();
  }
}
