package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A circle of an even number of digits from 1 to 9. A digit often repeats the one before it, or the
 * one half a circle away, and the last often matches the first.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final String DIGITS = "123456789";

  @Override
  public String generate(Choices choices) {
    double repeats = choices.rate(0.05);
    int half = choices.count(1, choices.between(1000, 1100));
    Supplier<Character> digit = choices.favouring(DIGITS);
    List<Character> circle = new ArrayList<>();
    choices.list(
        2 * half,
        () -> {
          int at = circle.size();
          int back = choices.chance(repeats) ? choices.pick(List.of(1, half)) : 0;
          return circle.add(back > 0 && back <= at ? circle.get(at - back) : digit.get());
        });
    if (choices.chance(0.5)) {
      circle.set(circle.size() - 1, circle.get(0));
    }
    return Layouts.joined("", circle);
  }
}
