package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Rows of three lengths, in blocks of three rows. A block is made of three triples, laid either
 * along its rows or down its columns. Some triples are flat, or just miss being so: one side is as
 * long as the other two together.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final int LONGEST = 999;

  @Override
  public String generate(Choices choices) {
    double flat = choices.rate(0.05);
    return choices.lines(choices.count(1, choices.between(540, 670)), () -> block(choices, flat));
  }

  private static String block(Choices choices, double flat) {
    List<List<Integer>> triples = choices.list(3, () -> triple(choices, flat));
    boolean down = choices.chance(0.7);
    return Layouts.joined(
        "\n",
        choices.each(
            List.of(0, 1, 2),
            row ->
                down
                    ? row(triples.stream().map(sides -> sides.get(row)).toList())
                    : row(triples.get(row))));
  }

  private static String row(List<Integer> lengths) {
    return "%5s%5s%5s".formatted(lengths.toArray());
  }

  private static List<Integer> triple(Choices choices, double flat) {
    if (!choices.chance(flat)) {
      return choices.list(3, () -> choices.between(1, LONGEST));
    }
    int one = choices.between(1, LONGEST / 2);
    int other = choices.between(1, LONGEST / 2);
    return choices.shuffled(List.of(one, other, one + other + choices.between(-1, 1)));
  }
}
