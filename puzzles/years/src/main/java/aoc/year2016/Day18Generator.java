package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** One row of a hundred tiles, about half of them traps. */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  /** The safe tiles of 400,000 such rows still fit an int. */
  private static final int WIDEST = 5000;

  @Override
  public String generate(Choices choices) {
    return choices.text(Math.min(WIDEST, choices.count(1, 100)), () -> choices.pick(".^"));
  }
}
