package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Containers of up to 50 liters, often of equal size. Four of them are planted to hold the eggnog
 * exactly.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  private static final int LITERS = 150;
  private static final int LARGEST = 50;

  /** Keeps the number of combinations within an int. */
  private static final int MOST_OTHERS = 28;

  @Override
  public String generate(Choices choices) {
    // Three of these leave from 3 to 48 liters for the fourth.
    List<Integer> sizes = choices.list(3, () -> choices.between(34, LARGEST - 1));
    sizes.add(LITERS - sizes.stream().mapToInt(size -> size).sum());
    sizes.addAll(
        choices.list(
            Math.min(MOST_OTHERS, choices.count(0, 16)), () -> choices.tricky(1, LARGEST)));
    return Layouts.joined("\n", choices.shuffled(sizes));
  }
}
