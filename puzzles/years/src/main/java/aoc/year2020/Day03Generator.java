package aoc.year2020;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** A narrow map of trees, on which the start is open. */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final int WIDTH = 31;

  /** The product of five counts of so many rows fits a long. */
  private static final int MOST_ROWS = 5000;

  @Override
  public String generate(Choices choices) {
    int height = Math.min(MOST_ROWS, choices.count(3, 323));
    double density = choices.between(20, 35) / 100.0;
    CharGrid map = choices.grid(WIDTH, height, () -> choices.chance(density) ? '#' : '.');
    map.set(0, 0, '.');
    return map.toString();
  }
}
