package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The passes for a run of seats but one inside it. The first and the last row stay empty. */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  private static final int MOST_PASSES = 910;

  @Override
  public String generate(Choices choices) {
    int first = choices.between(8, 100);
    int passes = Math.min(MOST_PASSES, choices.count(2, choices.between(750, MOST_PASSES)));
    List<Integer> seats =
        new ArrayList<>(IntStream.rangeClosed(first, first + passes).boxed().toList());
    seats.remove(choices.tricky(1, passes - 1));
    return Layouts.joined(
        "\n", choices.shuffled(seats.stream().map(Day05Generator::pass).toList()));
  }

  private static String pass(int seat) {
    StringBuilder pass = new StringBuilder();
    for (int bit = 9; bit >= 0; bit--) {
      pass.append((bit >= 3 ? "FB" : "LR").charAt((seat >> bit) & 1));
    }
    return pass.toString();
  }
}
