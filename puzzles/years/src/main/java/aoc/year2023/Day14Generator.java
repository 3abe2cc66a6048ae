package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.Set;

/**
 * A square of scattered rocks. Separate groups of rocks can go round in loops of their own, and
 * then the whole takes very long to repeat. Real inputs repeat within a few hundred spin cycles, so
 * only such platforms are kept.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  /** A fifth of the cells are round rocks, and a sixth are cubes. */
  private static final String CELLS = ".".repeat(16) + "O".repeat(5) + "#".repeat(4);

  private static final int MOST_SPINS = 300;

  /** Larger platforms hardly ever repeat soon enough. */
  private static final int LARGEST_SIDE = 120;

  @Override
  public String generate(Choices choices) {
    int side = Math.min(LARGEST_SIDE, choices.side(3, 100));
    return choices
        .until(
            () -> choices.grid(side, side, () -> choices.pick(CELLS)), Day14Generator::repeatsSoon)
        .toString();
  }

  private static boolean repeatsSoon(CharGrid platform) {
    int side = platform.width();
    char[] cells = platform.toString().replace("\n", "").toCharArray();
    Set<String> seen = new HashSet<>();
    while (seen.size() < MOST_SPINS) {
      if (!seen.add(new String(cells))) {
        return true;
      }
      for (int tilt = 0; tilt < 4; tilt++) {
        cells = tiltNorthAndTurnRight(cells, side);
      }
    }
    return false;
  }

  private static char[] tiltNorthAndTurnRight(char[] cells, int side) {
    char[] turned = new char[cells.length];
    for (int x = 0; x < side; x++) {
      // A column becomes a row, with its north end on the right.
      int north = x * side + side - 1;
      int free = north;
      for (int y = 0; y < side; y++) {
        char cell = cells[y * side + x];
        turned[north - y] = cell == '#' ? '#' : '.';
        if (cell == '#') {
          free = north - y - 1;
        } else if (cell == 'O') {
          turned[free--] = 'O';
        }
      }
    }
    return turned;
  }
}
