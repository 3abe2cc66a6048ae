package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Five lines of moves. A long walk in all four directions forgets where it began, so some lines
 * leave directions out.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.lines(
        choices.side(1, 5),
        () -> choices.text(choices.side(1, choices.between(400, 600)), choices.favouring("UDLR")));
  }
}
