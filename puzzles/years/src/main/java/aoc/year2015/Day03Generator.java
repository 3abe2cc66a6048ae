package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A walk that favours no direction, so that it often crosses itself and stays near its start. The
 * moves come in pairs, one for each Santa of part 2.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final String MOVES = "^>v<";

  @Override
  public String generate(Choices choices) {
    return choices.text(
        choices.count(1, 4096), () -> "" + choices.pick(MOVES) + choices.pick(MOVES));
  }
}
