package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/** A square of trees that grow taller towards the middle. */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, 99);

    return Layouts.grid(choices, side, side, tree -> choices.pick(heights(tree, side))).toString();
  }

  /** From 5 to 9 in the middle, down to 0 to 3 in a corner. */
  private static String heights(Point tree, int side) {
    double middle = (side - 1) / 2.0;
    double out = StrictMath.hypot(tree.x() - middle, tree.y() - middle) / middle;
    // Fitted to real forests, whose nines reach six tenths of the way out.
    int fall = Math.max(0, (int) (6.75 * out - 1.15));
    return Names.DIGITS.substring(Math.max(0, 5 - fall), Math.min(10, 12 - fall));
  }
}
