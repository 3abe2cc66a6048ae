package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** One line of digits that starts and ends with a file. A gap may be empty, but a file never is. */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  /** The checksum of so many files fits a long. */
  private static final int MOST_FILES = 500_000;

  @Override
  public String generate(Choices choices) {
    return choices.text(
            Math.min(MOST_FILES, choices.count(1, 9999)),
            () -> choices.between(1, 9) + "" + choices.between(0, 9))
        + choices.between(1, 9);
  }
}
