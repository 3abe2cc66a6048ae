package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** A serial number, drawn again until each part has one best square. */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  /** The powers repeat, so a larger grid hardly ever has just one best square. */
  private static final int LARGEST_SIDE = 400;

  @Override
  public String generate(Choices choices) {
    int side = Math.min(LARGEST_SIDE, choices.side(4, 300));
    choices.set(Day11.SIZE, side);
    return "" + choices.until(() -> choices.between(1000, 9999), serial -> hasNoTie(serial, side));
  }

  private static boolean hasNoTie(int serial, int side) {
    // The total power above and to the left of each cell.
    int[][] sums = new int[side + 1][side + 1];
    for (int y = 1; y <= side; y++) {
      for (int x = 1; x <= side; x++) {
        int rack = x + 10;
        int power = (rack * y + serial) * rack / 100 % 10 - 5;
        sums[y][x] = power + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
      }
    }
    return hasOneBest(sums, 3, 3) && hasOneBest(sums, 1, side);
  }

  private static boolean hasOneBest(int[][] sums, int smallest, int largest) {
    int best = Integer.MIN_VALUE;
    boolean alone = false;
    for (int size = smallest; size <= largest; size++) {
      for (int y = size; y < sums.length; y++) {
        int[] top = sums[y - size];
        int[] bottom = sums[y];
        for (int x = size; x < sums.length; x++) {
          int power = bottom[x] - bottom[x - size] - top[x] + top[x - size];
          if (power >= best) {
            alone = power > best;
            best = power;
          }
        }
      }
    }
    return alone;
  }
}
