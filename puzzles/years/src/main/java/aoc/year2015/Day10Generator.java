package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Ten digits from 1 to 3, with never four alike in a row. They need not be one of Conway's
 * elements, as real inputs are: the statement does not promise it, and only a handful have that
 * length.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  /** Keeps the length after fifty rounds within an int. */
  private static final int MOST_DIGITS = 500;

  private final StringBuilder digits = new StringBuilder();

  @Override
  public String generate(Choices choices) {
    choices.list(
        Math.min(MOST_DIGITS, choices.count(1, 10)),
        () ->
            digits.append(
                choices.until(() -> choices.pick(List.of("1", "2", "3")), this::mayFollow)));
    return digits.toString();
  }

  private boolean mayFollow(String digit) {
    return !digits.toString().endsWith(digit.repeat(3));
  }
}
