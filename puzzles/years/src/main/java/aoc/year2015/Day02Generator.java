package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/** Boxes whose three edges come in no order, and are often equal. */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  private static final int LONGEST_EDGE = 30;

  @Override
  public String generate(Choices choices) {
    return choices.lines(
        choices.count(1, 1000),
        () -> Layouts.joined("x", choices.list(3, () -> choices.tricky(1, LONGEST_EDGE))));
  }
}
