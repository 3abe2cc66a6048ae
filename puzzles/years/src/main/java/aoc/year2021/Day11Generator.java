package aoc.year2021;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;

/**
 * Ten by ten energy levels from 1 to 8, at every size. Many such grids never flash all at once, so
 * each is played, and kept if it first does so some time after the 100 steps of part 1.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final int SIDE = 10;
  private static final int EARLIEST = 101;
  private static final int LATEST = 600;
  private static final int FLASH = 10;

  @Override
  public String generate(Choices choices) {
    return choices
        .until(
            () -> choices.grid(SIDE, SIDE, () -> choices.pick("12345678")),
            Day11Generator::flashesTogetherInTime)
        .toString();
  }

  private static boolean flashesTogetherInTime(CharGrid grid) {
    int[] energy = grid.points().stream().mapToInt(point -> grid.get(point) - '0').toArray();
    for (int step = 1; step <= LATEST; step++) {
      for (int i = 0; i < energy.length; i++) {
        raise(energy, i % SIDE, i / SIDE);
      }
      Arrays.setAll(energy, i -> energy[i] >= FLASH ? 0 : energy[i]);
      if (Arrays.stream(energy).allMatch(level -> level == 0)) {
        return step >= EARLIEST;
      }
    }
    return false;
  }

  private static void raise(int[] energy, int x, int y) {
    if (x >= 0 && x < SIDE && y >= 0 && y < SIDE && ++energy[y * SIDE + x] == FLASH) {
      new Point(x, y).around().forEach(next -> raise(energy, next.x(), next.y()));
    }
  }
}
