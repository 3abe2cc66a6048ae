package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** The console's line, with a row and a column of about 3000. */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return "To continue, please consult the code grid in the manual."
        + "  Enter the code at row %s, column %s."
            .formatted(coordinate(choices), coordinate(choices));
  }

  private static int coordinate(Choices choices) {
    return choices.side(choices.between(1, 6), choices.between(2900, 3100));
  }
}
