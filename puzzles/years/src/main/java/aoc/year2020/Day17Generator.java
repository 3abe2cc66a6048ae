package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** A square of cubes, from sparse to dense. The solvers are in the module {@code day17-engines}. */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(1, 8);
    double density = choices.between(30, 70) / 100.0;
    return choices
        .until(
            () -> choices.grid(side, side, () -> choices.chance(density) ? '#' : '.'),
            grid -> grid.count('#') > 0)
        .toString();
  }
}
