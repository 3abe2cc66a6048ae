package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A boss with at most 71 hit points and 10 damage. That one can be beaten on hard, and so the same
 * spells beat every weaker one.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  private static final int MOST_HIT_POINTS = 71;

  @Override
  public String generate(Choices choices) {
    int least = choices.between(1, 20);
    int hitPoints =
        Math.min(MOST_HIT_POINTS, choices.count(least, choices.between(50, MOST_HIT_POINTS)));
    return "Hit Points: %s\nDamage: %s".formatted(hitPoints, choices.between(8, 10));
  }
}
