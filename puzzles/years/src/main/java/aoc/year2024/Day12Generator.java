package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * A square of ragged regions, grown from scattered seeds until they meet. Stray plots then make
 * holes in them, and places where a region touches itself or its like only at a corner.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final char BARE = '.';

  @Override
  public String generate(Choices choices) {
    int side = choices.side(2, 140);
    CharGrid garden = new CharGrid(side, side, BARE);
    List<Point> growing = choices.list(choices.count(1, 300), () -> sow(choices, garden));
    while (!growing.isEmpty()) {
      Collections.swap(growing, choices.between(0, growing.size() - 1), growing.size() - 1);
      Point plot = growing.remove(growing.size() - 1);
      for (Point next : plot.neighbours()) {
        if (garden.get(next) == BARE) {
          garden.set(next, garden.get(plot));
          growing.add(next);
        }
      }
    }
    choices.list(choices.side(0, 300), () -> sow(choices, garden));
    return garden.toString();
  }

  private static Point sow(Choices choices, CharGrid garden) {
    Point plot = Places.any(choices, garden);
    garden.set(plot, choices.pick(Names.UPPER));
    return plot;
  }
}
