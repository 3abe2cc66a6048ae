package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** Seventeen bits, which may start with zeros. Larger inputs still fit on the first disk. */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final int FIRST_DISK = 272;

  @Override
  public String generate(Choices choices) {
    return choices.text(Math.min(FIRST_DISK, choices.count(1, 17)), () -> choices.pick("01"));
  }
}
