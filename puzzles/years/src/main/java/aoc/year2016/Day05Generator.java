package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/** A door ID of eight letters, at every size: a shorter one would take just as many hashes. */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.text(8, () -> choices.pick(Names.LOWER));
  }
}
