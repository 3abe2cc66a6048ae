package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/**
 * Positions below 2000 that crowd towards 0, so that many repeat, and the median is far from the
 * mean. The best place for part 2 may be on either side of the mean, and need not hold a crab.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return Layouts.joined(
        ",",
        choices.list(choices.count(2, 1000), () -> choices.between(0, choices.between(0, 1999))));
  }
}
