package aoc.year2022;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** A square in which about half of the tiles hold an Elf, and at least one does. */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(2, choices.between(70, 75));
    CharGrid grove = choices.grid(side, side, () -> choices.chance(0.5) ? '#' : '.');
    choices.assume(grove.count('#') > 0);
    return grove.toString();
  }
}
