package aoc.year2018;

import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import java.util.List;

/** The cave of day 22. The types of its regions are 0 for rocky, 1 for wet and 2 for narrow. */
record Cave(int depth, Point target) {
  static final int TYPES = 3;
  static final int SWITCH_MINUTES = 7;
  private static final int EROSION_MODULUS = 20_183;
  private static final int MOST_REGIONS = 4_000_000;

  /** A region's erosion level, from those to its left and above. At the edges they are ignored. */
  int erosion(int x, int y, int left, int above) {
    int index;
    if (x == target.x() && y == target.y()) {
      index = 0;
    } else if (y == 0) {
      index = x * 16_807;
    } else if (x == 0) {
      index = y * 48_271;
    } else {
      index = left * above;
    }
    return (index + depth) % EROSION_MODULUS;
  }

  /** The types of the regions, row by row, as far as a margin beyond the target. */
  byte[][] types(int margin) {
    int width = target.x() + 1 + margin;
    int height = target.y() + 1 + margin;
    if (width * height > MOST_REGIONS) {
      throw new DeclinedException("it maps at most " + MOST_REGIONS + " regions");
    }
    byte[][] types = new byte[height][width];
    int[] above = new int[width];
    for (int y = 0; y < height; y++) {
      int level = 0;
      for (int x = 0; x < width; x++) {
        level = erosion(x, y, level, above[x]);
        above[x] = level;
        types[y][x] = (byte) (level % TYPES);
      }
    }
    return types;
  }

  /** A cave in which the torch can be held at the mouth and at the target. */
  static Cave withRockyTarget(Input input) {
    Cave cave = parse(input);
    if (cave.depth % EROSION_MODULUS % TYPES != 0) {
      throw input.trimmed().lines().get(0).error("at this depth the target is not rocky");
    }
    return cave;
  }

  static Cave parse(Input input) {
    List<Line> lines = input.trimmed().lines(2);
    int depth = lines.get(0).ints("depth: {}", 0, 1_000_000)[0];
    int[] target = lines.get(1).ints("target: {},{}", 0, 10_000);
    return new Cave(depth, new Point(target[0], target[1]));
  }
}
