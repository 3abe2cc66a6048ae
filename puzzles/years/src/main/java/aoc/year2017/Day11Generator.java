package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Steps on a grid of hexagons. They drift one way for a long while and then another, so the walk
 * may end on any side of its start, and mostly not at its furthest.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final List<String> WAYS = List.of("n", "ne", "se", "s", "sw", "nw");

  private int drift;

  @Override
  public String generate(Choices choices) {
    drift = choices.between(0, WAYS.size() - 1);
    return String.join(",", choices.list(choices.count(1, 8200), () -> step(choices)));
  }

  private String step(Choices choices) {
    if (choices.chance(0.0015)) {
      drift += choices.between(1, 2);
    }
    int aside = choices.chance(0.55) ? choices.between(0, WAYS.size() - 1) : choices.between(0, 1);
    return WAYS.get((drift + aside) % WAYS.size());
  }
}
