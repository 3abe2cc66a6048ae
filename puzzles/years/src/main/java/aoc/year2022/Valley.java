package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Numbers;
import aoc.toolkit.Point;
import java.util.List;

/**
 * The valley of day 24. Blizzards keep to the ground between the walls, and never enter a gate.
 *
 * @param ground the map without its walls, so the gates are in the rows -1 and {@code
 *     ground.height()}
 */
record Valley(CharGrid ground, Point entrance, Point exit) {
  static Valley parse(Input input) {
    List<Line> rows = input.trimmed().lines();
    CharGrid map = CharGrid.of(rows, "#.^>v<");
    if (map.width() < 3 || map.height() < 3) {
      throw new BadInputException("expected ground with walls around it");
    }
    List<Line> inside =
        rows.subList(1, rows.size() - 1).stream().map(row -> row.fields("#{}#").get(0)).toList();
    return new Valley(
        CharGrid.of(inside, ".^>v<"),
        new Point(gate(rows.get(0)), -1),
        new Point(gate(rows.get(rows.size() - 1)), inside.size()));
  }

  /** The minutes after which every blizzard is back where it began. */
  long period() {
    return Numbers.lcm(ground.width(), ground.height());
  }

  static BadInputException noWay() {
    return new BadInputException("no way leads through the blizzards");
  }

  private static int gate(Line wall) {
    String between = wall.fields("#{}#").get(0).only("#.");
    if (!between.replace("#", "").equals(".")) {
      throw wall.expected("a wall with one opening");
    }
    return between.indexOf('.');
  }
}
