package aoc.year2024;

import aoc.toolkit.Point;
import java.util.ArrayList;
import java.util.List;

/** The keypads of day 21. */
enum Keypad {
  NUMERIC("789", "456", "123", " 0A"),
  DIRECTIONAL(" ^A", "<v>");

  static final char GAP = ' ';
  private static final int WIDTH = 3;

  /** In reading order. */
  private final String keys;

  Keypad(String... rows) {
    keys = String.join("", rows);
  }

  /**
   * The orders worth trying to take an arm from one key to another and press it: across first, or
   * up or down first, unless the corner of that L is the gap.
   */
  List<String> ways(char from, char to) {
    Point start = position(from);
    Point end = position(to);
    Point offset = end.minus(start);
    String across = (offset.x() > 0 ? ">" : "<").repeat(Math.abs(offset.x()));
    String upOrDown = (offset.y() > 0 ? "v" : "^").repeat(Math.abs(offset.y()));
    if (across.isEmpty() || upOrDown.isEmpty()) {
      return List.of(across + upOrDown + "A");
    }
    List<String> ways = new ArrayList<>();
    if (keyAt(new Point(end.x(), start.y())) != GAP) {
      ways.add(across + upOrDown + "A");
    }
    if (keyAt(new Point(start.x(), end.y())) != GAP) {
      ways.add(upOrDown + across + "A");
    }
    return ways;
  }

  Point position(char key) {
    int index = keys.indexOf(key);
    return new Point(index % WIDTH, index / WIDTH);
  }

  /** Beyond the edge, all is gap. */
  char keyAt(Point at) {
    boolean inside = at.x() >= 0 && at.x() < WIDTH && at.y() >= 0 && at.y() < keys.length() / WIDTH;
    return inside ? keys.charAt(at.y() * WIDTH + at.x()) : GAP;
  }
}
