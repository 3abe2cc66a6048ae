package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** The masses of modules, of five or six digits each. */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 100), () -> choices.tricky(50_000, 149_999));
  }
}
