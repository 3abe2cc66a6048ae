package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** About two thousand buyers' first secrets, each of at least six digits and at most 24 bits. */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.lines(
        choices.count(1, choices.between(1600, 2400)),
        () -> choices.between(100_000, (1 << 24) - 1));
  }
}
