package aoc.year2018;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A square of acres, a fifth of them trees and a fifth lumberyards. From real size up it is drawn
 * again unless it soon repeats itself with lumberyards left, as real ones do.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  private static final int REAL_SIDE = 50;

  /** Larger landscapes hold waves of several periods, and take too long to repeat as a whole. */
  private static final int LARGEST_SIDE = 80;

  /** A real landscape repeats itself by about minute 600. */
  private static final int MINUTES_PER_ROW = 12;

  private static final int LONGEST_PERIOD = 100;

  /** With these values, one sum over the neighbours counts both kinds. */
  private static final int TREES = 1;

  private static final int YARD = 16;

  @Override
  public String generate(Choices choices) {
    int side = Math.min(LARGEST_SIDE, choices.side(3, REAL_SIDE));
    return choices
        .until(
            () -> choices.grid(side, side, () -> choices.pick("...|#")),
            land -> side < REAL_SIDE || livesOn(land))
        .toString();
  }

  private static boolean livesOn(CharGrid start) {
    // The acres row by row, within a border of open ground.
    int width = start.width() + 2;
    int[] land = new int[width * width];
    for (Point at : start.points()) {
      land[(at.y() + 1) * width + at.x() + 1] =
          start.get(at) == '|' ? TREES : start.get(at) == '#' ? YARD : 0;
    }
    for (int minute = 0; minute < MINUTES_PER_ROW * start.height(); minute++) {
      advance(land, width);
    }
    int[] settled = land.clone();
    for (int minute = 0; minute < LONGEST_PERIOD; minute++) {
      advance(land, width);
      if (Arrays.equals(land, settled)) {
        return IntStream.of(land).anyMatch(acre -> acre == YARD);
      }
    }
    return false;
  }

  private static void advance(int[] land, int width) {
    int[] old = land.clone();
    for (int row = width; row < land.length - width; row += width) {
      for (int i = row + 1; i < row + width - 1; i++) {
        land[i] =
            next(old[i], three(old, i - width) + old[i - 1] + old[i + 1] + three(old, i + width));
      }
    }
  }

  private static int three(int[] land, int middle) {
    return land[middle - 1] + land[middle] + land[middle + 1];
  }

  private static int next(int acre, int around) {
    int trees = around % YARD;
    int yards = around / YARD;
    return switch (acre) {
      case TREES -> yards >= 3 ? YARD : TREES;
      case YARD -> yards > 0 && trees > 0 ? YARD : 0;
      default -> trees >= 3 ? TREES : 0;
    };
  }
}
