package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A square of lights, about half of them on. The corners are as likely to be off as any other
 * light, so part 2 must switch them on before its first step.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, 100);
    double lit = choices.between(40, 55) / 100.0;
    return choices.grid(side, side, () -> choices.chance(lit) ? '#' : '.').toString();
  }
}
