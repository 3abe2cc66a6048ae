package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Histories of one length. Each is built from the first number of every row of its differences, so
 * that a row of zeros comes before the numbers run out.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final int REAL_LENGTH = 21;

  @Override
  public String generate(Choices choices) {
    // Longer histories would overflow.
    int length = Math.min(REAL_LENGTH, choices.side(3, REAL_LENGTH));
    return choices.lines(
        choices.count(1, 200),
        () ->
            history(
                choices.list(choices.tricky(1, length - 1), () -> choices.tricky(-9L, 25L)),
                length));
  }

  private static String history(List<Long> firsts, int length) {
    List<Long> history = new ArrayList<>();
    while (history.size() < length) {
      history.add(firsts.get(0));
      for (int row = 0; row + 1 < firsts.size(); row++) {
        firsts.set(row, firsts.get(row) + firsts.get(row + 1));
      }
    }
    return Layouts.joined(" ", history);
  }
}
