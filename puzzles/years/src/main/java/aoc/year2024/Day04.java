package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 4: Ceres Search.
 *
 * <p>Techniques: grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>From one cell, in how many directions can a word run?</i>
 *
 * <p>Eight, each a pair of steps in x and y. From every cell with the first letter, check the other
 * letters along each direction. Make sure that a look beyond the edge finds nothing, and does not
 * wrap round.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which cell of the cross is the best to start from?</i>
 *
 * <p>The middle. For each A, both diagonals must have an M at one end and an S at the other. An
 * upright cross does not count, and neither does one with equal letters at opposite corners.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final String WORD = "XMAS";
  private static final List<Point> HEADINGS = Point.ORIGIN.around();

  @Override
  public List<Example> examples() {
    // The word runs along the top and down the diagonal, whose A is the middle of the one cross.
    return List.of(Example.of("XMAS\nXMXM\nXXAX\nXSXS\n").part1(2).part2(1));
  }

  @Override
  public Object part1(Input input) {
    CharGrid grid = parse(input);
    int words = 0;
    for (Point start : grid.findAll('X')) {
      for (Point heading : HEADINGS) {
        words += spellsWord(grid, start, heading) ? 1 : 0;
      }
    }
    return words;
  }

  @Override
  public Object part2(Input input) {
    CharGrid grid = parse(input);
    return grid.findAll('A').stream().filter(a -> isArm(grid, a, 1) && isArm(grid, a, -1)).count();
  }

  private static boolean spellsWord(CharGrid grid, Point start, Point heading) {
    for (int i = 1; i < WORD.length(); i++) {
      if (grid.get(start.x() + i * heading.x(), start.y() + i * heading.y()) != WORD.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a diagonal through a point has an M at one end and an S at the other. */
  private static boolean isArm(CharGrid grid, Point middle, int slope) {
    char left = grid.get(middle.x() - 1, middle.y() - slope);
    char right = grid.get(middle.x() + 1, middle.y() + slope);
    return (left == 'M' && right == 'S') || (left == 'S' && right == 'M');
  }

  private static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), WORD + ".");
  }
}
