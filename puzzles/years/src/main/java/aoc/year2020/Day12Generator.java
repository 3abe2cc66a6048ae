package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/** Short moves by the compass, long ones forward, and turns by one to three right angles. */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, choices.between(750, 790)), () -> action(choices));
  }

  private static String action(Choices choices) {
    char action = choices.pick("FFNESWLR");
    int amount =
        switch (action) {
          case 'F' -> choices.tricky(1, 100);
          case 'L', 'R' -> choices.pick(List.of(90, 90, 90, 180, 270));
          default -> choices.between(1, 5);
        };
    return String.valueOf(action) + amount;
  }
}
