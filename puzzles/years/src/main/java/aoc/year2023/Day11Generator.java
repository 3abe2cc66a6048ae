package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * A square with at least two galaxies. Some rows and columns are kept empty, often two side by
 * side, and a few more stay empty by chance.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(4, 140);
    List<Integer> columns = openLines(choices, side);
    List<Integer> rows = openLines(choices, side);
    CharGrid image = new CharGrid(side, side, '.');
    choices
        .list(choices.count(3, 445), () -> new Point(choices.pick(columns), choices.pick(rows)))
        .forEach(galaxy -> image.set(galaxy, '#'));
    choices.assume(image.count('#') >= 2);
    return image.toString();
  }

  /** The rows, or the columns, that may hold galaxies. The outermost ones always may. */
  private static List<Integer> openLines(Choices choices, int side) {
    List<Integer> open = new ArrayList<>(Graphs.nodes(side));
    for (int gap : choices.list(choices.side(0, 2), () -> choices.between(1, side - 3))) {
      open.removeAll(choices.chance(0.5) ? List.of(gap, gap + 1) : List.of(gap));
    }
    return open;
  }
}
