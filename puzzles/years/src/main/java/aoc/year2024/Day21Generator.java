package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/**
 * Five codes of three digits and an A. Any digit may follow any other, so that every move on the
 * keypad comes up, those past the gap too. A code may start with a 0.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 5), () -> Names.label(choices, Names.DIGITS, 3, 3) + "A");
  }
}
