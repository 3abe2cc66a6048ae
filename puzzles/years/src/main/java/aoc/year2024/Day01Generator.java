package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Two columns of five-digit numbers. A third of the right column repeats a few numbers of the left
 * one, so that there is a similarity to score. In some inputs the left column has repeats too.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    double again = choices.rate(0.01);
    List<Integer> common = choices.list(choices.count(1, 35), () -> id(choices));
    List<Integer> left = new ArrayList<>(common);
    left.addAll(
        choices.list(
            choices.count(0, 965),
            () -> choices.chance(again) ? choices.pick(common) : id(choices)));
    return Layouts.joined(
        "\n",
        choices.each(
            choices.shuffled(left),
            id -> id + "   " + (choices.chance(0.33) ? choices.pick(common) : id(choices))));
  }

  private static int id(Choices choices) {
    return choices.between(10_000, 99_999);
  }
}
