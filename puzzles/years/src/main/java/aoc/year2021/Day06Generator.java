package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/** Timers from 1 to 5, more than half of which are 1. */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return Layouts.joined(
        ",",
        choices.list(
            choices.count(1, 300), () -> choices.chance(0.45) ? choices.between(2, 5) : 1));
  }
}
