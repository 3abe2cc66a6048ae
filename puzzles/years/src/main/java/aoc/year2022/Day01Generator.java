package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A paragraph of snacks for each of at least three Elves. The more snacks an Elf has, the smaller
 * they are. The best-fed Elf often comes last or first, and sometimes has an equal.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    List<List<Integer>> elves =
        choices.list(choices.count(3, choices.between(235, 270)), () -> snacks(choices));
    List<Integer> best = Collections.max(elves, Comparator.comparingInt(Day01Generator::total));
    if (choices.chance(0.5)) {
      Collections.swap(elves, elves.indexOf(best), choices.pick(List.of(elves.size() - 1, 0)));
    }
    if (choices.chance(0.2)) {
      elves.set(choices.between(0, elves.size() - 1), choices.shuffled(best));
    }
    return Layouts.joined("\n\n", elves.stream().map(elf -> Layouts.joined("\n", elf)).toList());
  }

  private static List<Integer> snacks(Choices choices) {
    int snacks = choices.between(1, 15);
    return choices.list(snacks, () -> choices.between(1000, 1500 + 68_500 / snacks));
  }

  private static int total(List<Integer> snacks) {
    return snacks.stream().mapToInt(Integer::intValue).sum();
  }
}
