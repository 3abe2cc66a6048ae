package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Eight stones of up to seven digits. Zeros, repeats, and numbers whose right half starts with a 0
 * are all common.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final List<Integer> MOST = List.of(9, 99, 999, 9999, 99_999, 999_999, 9_999_999);

  @Override
  public String generate(Choices choices) {
    return Layouts.joined(
        " ",
        choices.list(
            choices.count(1, 8),
            () -> choices.chance(0.88) ? choices.tricky(1, choices.pick(MOST)) : 0));
  }
}
