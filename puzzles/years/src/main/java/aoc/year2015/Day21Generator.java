package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A boss of about real strength, at every size. Within these ranges the best outfit always wins and
 * a bare dagger always loses, so both parts have an answer.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return "Hit Points: %s\nDamage: %s\nArmor: %s"
        .formatted(choices.between(95, 110), choices.between(7, 10), choices.between(1, 3));
  }
}
