package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Orders for rectangles of lights, each with its lower corner first. Rectangles often share an
 * edge, touch the border or are one light thin.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int LAST = 999;
  private static final List<String> ORDERS = List.of("turn on", "toggle", "turn off");

  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 300), () -> order(choices));
  }

  private static String order(Choices choices) {
    int left = choices.tricky(0, LAST);
    int top = choices.tricky(0, LAST);
    return "%s %s,%s through %s,%s"
        .formatted(
            choices.pick(ORDERS), left, top, choices.tricky(left, LAST), choices.tricky(top, LAST));
  }
}
