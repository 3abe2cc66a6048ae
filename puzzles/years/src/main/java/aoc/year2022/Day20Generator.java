package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Numbers with exactly one 0. Many are there twice, and some move by whole laps of the ring, or by
 * one place more or less.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final int LARGEST = 10_000;

  @Override
  public String generate(Choices choices) {
    int others = choices.count(2, 4999);
    double laps = choices.rate(0.02);
    List<Integer> numbers =
        choices.list(
            others,
            () ->
                choices.pick(List.of(1, -1))
                    * (choices.chance(laps)
                        ? Math.min(LARGEST, others * choices.between(1, 2) + choices.between(-1, 1))
                        : choices.tricky(1, LARGEST)));
    numbers.add(choices.tricky(0, others), 0);
    return Layouts.joined("\n", numbers);
  }
}
