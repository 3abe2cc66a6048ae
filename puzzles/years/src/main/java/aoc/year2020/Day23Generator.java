package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.stream.IntStream;

/** The digits 1 to 9 in any order. A smaller input has fewer cups and moves in part 2. */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  private static final int CUPS = 1_000_000;
  private static final int MOVES_PER_CUP = 10;

  @Override
  public String generate(Choices choices) {
    int cups = Math.min(CUPS, choices.count(Day23.LABELS + 1, CUPS));
    choices.set(Day23.CUPS, cups);
    choices.set(Day23.MOVES, MOVES_PER_CUP * cups);
    return Layouts.joined(
        "", choices.shuffled(IntStream.rangeClosed(1, Day23.LABELS).boxed().toList()));
  }
}
