package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Six or seven different small numbers, 0 among them. A smaller input plays fewer turns. */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  private static final int TURNS = 30_000_000;

  @Override
  public String generate(Choices choices) {
    choices.set(Day15.TURNS, Math.min(TURNS, choices.count(2020, TURNS)));
    List<Integer> small = IntStream.rangeClosed(1, 20).boxed().toList();
    int others = Math.min(small.size(), choices.count(2, choices.between(5, 6)));
    List<Integer> starters = new ArrayList<>(choices.shuffled(small).subList(0, others));
    starters.add(choices.between(0, others), 0);
    return Layouts.joined(",", starters);
  }
}
