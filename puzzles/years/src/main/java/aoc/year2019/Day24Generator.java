package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Five rows of five tiles, with bugs that do not die out in part 1. The middle has none, since part
 * 2 puts a grid there.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  private static final int SIDE = 5;

  @Override
  public String generate(Choices choices) {
    CharGrid scan = new CharGrid(SIDE, SIDE, '.');
    List<Point> free = new ArrayList<>(scan.points());
    free.remove(new Point(SIDE / 2, SIDE / 2));
    choices
        .list(
            Math.min(20, choices.count(1, choices.between(8, 16))),
            () -> free.remove(choices.between(0, free.size() - 1)))
        .forEach(tile -> scan.set(tile, '#'));
    choices.assume(survives(scan));
    return scan.toString();
  }

  private static boolean survives(CharGrid scan) {
    Set<CharGrid> seen = new HashSet<>();
    CharGrid now = scan;
    while (seen.add(now)) {
      CharGrid next = now.copy();
      for (Point tile : now.points()) {
        long bugs = tile.neighbours().stream().map(now::get).filter(each -> each == '#').count();
        next.set(tile, bugs == 1 || (bugs == 2 && now.get(tile) == '.') ? '#' : '.');
      }
      now = next;
    }
    return now.count('#') > 0;
  }
}
