package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Banks of 100 digits from 1 to 9. Each has a ceiling of its own for most digits, so that the best
 * ones are few and often equal. Some banks have higher digits at the very end, where too few others
 * follow for them to lead.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  /** Part 2 turns on so many batteries. */
  private static final int SHORTEST = 12;

  @Override
  public String generate(Choices choices) {
    int length = choices.side(SHORTEST, 100);
    return choices.lines(choices.side(1, 200), () -> bank(choices, length));
  }

  private static String bank(Choices choices, int length) {
    int ceiling = choices.between(2, 9);
    int tail = choices.chance(0.3) ? choices.between(1, SHORTEST) : 0;
    return choices.text(length - tail, () -> choices.between(1, choices.chance(0.03) ? 9 : ceiling))
        + choices.text(tail, () -> choices.between(ceiling, 9));
  }
}
