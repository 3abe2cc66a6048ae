package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/**
 * Addresses with one to three parts in brackets. Each address has two letters of its own, from
 * which patterns and near misses are planted. These often lie at the very end of a part, where they
 * must not be joined to those of the next.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final List<String> PATTERNS =
      List.of("XYYX", "XYX", "YXY", "XXXX", "XXX", "XYXY", "XY", "YX", "X", "ZXZYZ", "YZY");
  private static final int LONGEST_PART = 19;

  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 2000), () -> address(choices));
  }

  private static String address(Choices choices) {
    String letters = choices.text(3, () -> choices.pick(Names.LOWER));
    Supplier<String> part = () -> part(choices, letters);
    return part.get()
        + choices.text(choices.between(1, 3), () -> "[" + part.get() + "]" + part.get());
  }

  private static String part(Choices choices, String letters) {
    int length = Math.min(LONGEST_PART, choices.side(5, choices.between(15, LONGEST_PART)));
    StringBuilder part = new StringBuilder(choices.text(length, () -> choices.pick(Names.LOWER)));
    choices.list(
        choices.between(0, 2),
        () -> {
          String pattern = choices.pick(PATTERNS);
          int last = length - pattern.length();
          int start =
              choices.chance(0.5) ? choices.between(0, last) : choices.pick(List.of(0, last));
          for (int i = 0; i < pattern.length(); i++) {
            part.setCharAt(start + i, letters.charAt(pattern.charAt(i) - 'X'));
          }
          return pattern;
        });
    return part.toString();
  }
}
