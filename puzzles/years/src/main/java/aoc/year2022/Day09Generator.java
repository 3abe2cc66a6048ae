package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Motions of the rope's head, which grow longer as the list goes on, up to 19 steps. In a short
 * list they may all be long, so that the last knot moves too.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final int LONGEST = 19;

  private int made;

  @Override
  public String generate(Choices choices) {
    int count = choices.count(1, 2000);
    return choices.lines(
        count,
        () -> {
          int left = count - made++;
          int most = Math.max(2, LONGEST - left * (LONGEST - 1) / Math.max(count, 200));
          return choices.pick("RULD") + " " + choices.between(1, most);
        });
  }
}
