package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * Pairs of ranges within 1 to 99. An end of one range is often at or next to an end of the other.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final int LAST_SECTION = 99;

  @Override
  public String generate(Choices choices) {
    double close = choices.rate(0.4);
    return choices.lines(choices.count(1, 1000), () -> pair(choices, close));
  }

  private static String pair(Choices choices, double close) {
    List<Integer> ends = choices.list(2, () -> choices.tricky(1, LAST_SECTION));
    List<Integer> others =
        choices.list(
            2,
            () ->
                choices.chance(close)
                    ? near(choices, choices.pick(ends))
                    : choices.between(1, LAST_SECTION));
    return range(ends) + "," + range(others);
  }

  private static int near(Choices choices, int section) {
    return choices.between(Math.max(1, section - 1), Math.min(LAST_SECTION, section + 1));
  }

  private static String range(List<Integer> ends) {
    return Collections.min(ends) + "-" + Collections.max(ends);
  }
}
