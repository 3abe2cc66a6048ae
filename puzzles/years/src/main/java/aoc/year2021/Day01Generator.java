package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Depths that mostly grow, from three digits to four or more. Small steps both ways make windows
 * with equal sums, and in some inputs a depth is repeated.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final int SHALLOWEST = 100;

  private int depth;

  @Override
  public String generate(Choices choices) {
    depth = choices.between(SHALLOWEST, 200);
    double levelRate = choices.rate(0.01);
    // Four depths are the fewest that make two windows.
    return choices.lines(choices.count(4, 2000), () -> next(choices, levelRate));
  }

  private int next(Choices choices, double levelRate) {
    int step = choices.between(1, choices.chance(0.25) ? 40 : 8);
    boolean rises = choices.chance(0.27) && depth - step >= SHALLOWEST;
    if (!choices.chance(levelRate)) {
      depth += rises ? -step : step;
    }
    return depth;
  }
}
