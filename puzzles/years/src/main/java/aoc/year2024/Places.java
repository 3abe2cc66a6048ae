package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Point;

/** Made-up places on a grid, for this year's generators. */
final class Places {
  private Places() {}

  static Point any(Choices choices, CharGrid grid) {
    return within(choices, grid, 0);
  }

  /** A place with at least {@code margin} cells between it and each edge. */
  static Point within(Choices choices, CharGrid grid, int margin) {
    return new Point(
        choices.between(margin, grid.width() - 1 - margin),
        choices.between(margin, grid.height() - 1 - margin));
  }
}
