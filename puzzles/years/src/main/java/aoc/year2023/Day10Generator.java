package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Outlines;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * One loop, laid over a square of loose pipes. The start is any tile of the loop that is not on the
 * square's border, and no loose pipe points at it.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, 140);
    List<Point> loop =
        Outlines.loop(choices, side, side, choices.count(0, 40_000), choices.rate(0.05));
    CharGrid field = choices.grid(side, side, choices.favouring(".|-LJ7F"));
    for (int i = 0; i < loop.size(); i++) {
      Point tile = loop.get((i + 1) % loop.size());
      field.set(
          tile,
          pipe(
              loop.get(i).plus(loop.get((i + 2) % loop.size())).minus(tile.times(2)),
              loop.get(i).x() == tile.x()));
    }
    Point start =
        choices.until(() -> choices.pick(loop), tile -> field.neighbours(tile).size() == 4);
    field.set(start, 'S');
    for (Direction way : Direction.ALL) {
      if (!loop.contains(start.step(way))) {
        field.set(start.step(way), choices.pick(way.dx() == 0 ? ".-" : ".|"));
      }
    }
    return field.toString();
  }

  /** The pipe whose two ends, as steps from its tile, add up to {@code ends}. */
  private static char pipe(Point ends, boolean upright) {
    if (ends.equals(Point.ORIGIN)) {
      return upright ? '|' : '-';
    }
    return (ends.y() < 0 ? "JL" : "7F").charAt(ends.x() < 0 ? 0 : 1);
  }
}
