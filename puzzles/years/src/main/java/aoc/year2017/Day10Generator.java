package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Sixteen different lengths from 0 to 255, in any order. Among them are the shortest and the
 * longest.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final List<Integer> EXTREMES = List.of(0, 1, 2, 254, 255);
  private static final int MOST_OTHERS = 100;

  @Override
  public String generate(Choices choices) {
    List<Integer> lengths =
        choices.distinct(
            Math.min(MOST_OTHERS, choices.count(1, 11)), () -> choices.between(3, 253));
    int extremes = Math.min(EXTREMES.size(), choices.side(0, EXTREMES.size()));
    lengths.addAll(choices.shuffled(EXTREMES).subList(0, extremes));
    return Layouts.joined(",", choices.shuffled(lengths));
  }
}
