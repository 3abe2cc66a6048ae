package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/** Any two starting positions, which may be the same. There are only 100 inputs, at every size. */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return Layouts.numbered(
        choices.list(2, () -> choices.between(1, 10)),
        "Player %s starting position: %s"::formatted);
  }
}
