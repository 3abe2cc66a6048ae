package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/** A key of eight small letters. */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  private static final int LETTERS = 8;

  @Override
  public String generate(Choices choices) {
    return choices.text(choices.side(1, LETTERS), () -> choices.pick(Names.LOWER));
  }
}
