package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Point;
import aoc.years.Require;
import java.util.List;

/** The map of day 18. Sets of keys are bit masks, in which a is the lowest bit. */
record Vault(CharGrid map, List<Point> entrances, int allKeys) {
  static Vault withOneRobot(Input input) {
    CharGrid map = map(input);
    return of(map, List.of(map.find('@')));
  }

  /** A map with one entrance is split into four; one that is split already stays as it is. */
  static Vault withFourRobots(Input input) {
    CharGrid map = map(input);
    if (map.count('@') != 4) {
      Point middle = map.find('@');
      if (!middle.around().stream().allMatch(point -> map.get(point) == '.')) {
        throw new BadInputException("the entrance is not surrounded by open passages");
      }
      middle.around().forEach(point -> map.set(point, '@'));
      middle.neighbours().forEach(point -> map.set(point, '#'));
      map.set(middle, '#');
    }
    return of(map, map.findAll('@'));
  }

  static boolean isKey(char tile) {
    return tile >= 'a';
  }

  static boolean isWall(char tile) {
    return tile == '#' || tile == CharGrid.OUTSIDE;
  }

  /** The bit of a key, or of the key that opens a door; 0 for other tiles. */
  static int bit(char tile) {
    return tile >= 'A' ? 1 << (isKey(tile) ? tile - 'a' : tile - 'A') : 0;
  }

  static BadInputException unsolvable() {
    return new BadInputException("not every key can be reached");
  }

  private static Vault of(CharGrid map, List<Point> entrances) {
    int allKeys = 0;
    for (char key = 'a'; key <= 'z'; key++) {
      int count = map.count(key);
      if (count > 1) {
        throw new BadInputException("there is more than one key " + key);
      }
      allKeys |= count * bit(key);
    }
    return new Vault(map, entrances, allKeys);
  }

  private static CharGrid map(Input input) {
    return CharGrid.of(input.trimmed().lines(), "#.@" + Require.LETTERS + Require.CAPITALS);
  }
}
