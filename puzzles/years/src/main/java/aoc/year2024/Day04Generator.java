package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A square of the letters X, M, A and S. Words in all eight directions and crosses are written over
 * it and over each other, and some run off the edge.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final String WORD = "XMAS";
  private static final List<Point> WAYS = Point.ORIGIN.around();

  @Override
  public String generate(Choices choices) {
    int side = choices.side(WORD.length(), 140);
    CharGrid grid = choices.grid(side, side, () -> choices.pick(WORD));
    choices.list(choices.count(1, 12_000), () -> plant(choices, grid));
    return grid.toString();
  }

  private static Point plant(Choices choices, CharGrid grid) {
    Point at = Places.any(choices, grid);
    if (choices.chance(0.5)) {
      for (Point diagonal : List.of(new Point(1, 1), new Point(1, -1))) {
        Point way = choices.chance(0.5) ? diagonal.times(-1) : diagonal;
        write(grid, "MAS", at.minus(way), way);
      }
    } else {
      write(grid, WORD, at, choices.pick(WAYS));
    }
    return at;
  }

  private static void write(CharGrid grid, String word, Point start, Point way) {
    for (int i = 0; i < word.length() && grid.contains(start.plus(way.times(i))); i++) {
      grid.set(start.plus(way.times(i)), word.charAt(i));
    }
  }
}
