package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A square of digits that rise from the corners to the middle, so that the best way bends round the
 * middle and may have to double back. A side of 5 is the least on which an ultra crucible can stop.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  /** How far a block's heat loss strays from what is usual at its place. */
  private static final int SPREAD = 2;

  @Override
  public String generate(Choices choices) {
    int side = choices.side(5, 141);
    double radius = (side - 1) / 2.0;
    // By how much the usual loss falls from the middle to the nearest edge.
    int fall = choices.between(5, 6);
    CharGrid city = new CharGrid(side, side, '1');
    choices.each(
        city.points(),
        block -> {
          double distance = StrictMath.hypot(block.x() - radius, block.y() - radius);
          int usual = Math.max(1, (int) Math.round(9 - fall * distance / radius));
          int loss = choices.between(Math.max(1, usual - SPREAD), Math.min(9, usual + SPREAD));
          city.set(block, Character.forDigit(loss, 10));
          return block;
        });
    return city.toString();
  }
}
