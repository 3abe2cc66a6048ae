package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/**
 * Points anywhere in a cube of four dimensions, so dense that later points often join earlier
 * constellations. A point may come twice.
 */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int reach = choices.side(2, 8);
    return choices.lines(
        choices.count(1, choices.between(1000, 1500)),
        () -> Layouts.joined(",", choices.list(4, () -> choices.between(-reach, reach))));
  }
}
