package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/** A number of players and of marbles. In some inputs the very last marble scores. */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final int SCORING = 23;

  /** Part 2 plays a hundred times as many. */
  private static final int MOST_MARBLES = 250_000;

  @Override
  public String generate(Choices choices) {
    int players = choices.side(2, choices.between(400, 480));
    int last = Math.min(MOST_MARBLES, choices.count(SCORING, choices.between(70_700, 72_200)));
    return "%s players; last marble is worth %s points"
        .formatted(players, choices.chance(0.4) ? last - last % SCORING : last);
  }
}
