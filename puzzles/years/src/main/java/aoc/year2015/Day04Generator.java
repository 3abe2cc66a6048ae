package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/**
 * A key of eight letters, at every size. Any key has answers, but how far off they lie cannot be
 * known without mining them, so part 2 often takes longer than on a real key.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.text(8, () -> choices.pick(Names.LOWER));
  }
}
