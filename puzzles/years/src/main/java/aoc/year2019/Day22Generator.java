package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * A shuffle that never uses one technique twice in a row. Both decks have a prime number of cards,
 * so any increment will do. There is always one, or a formula for the repeated shuffle might divide
 * by zero.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  private enum Technique {
    INCREMENT,
    CUT,
    NEW_STACK
  }

  private Technique last = Technique.NEW_STACK;

  @Override
  public String generate(Choices choices) {
    last = choices.pick(List.of(Technique.NEW_STACK, Technique.CUT, Technique.INCREMENT));
    String shuffle = choices.lines(choices.count(1, 100), () -> step(choices));
    choices.assume(shuffle.contains("increment"));
    return shuffle;
  }

  private String step(Choices choices) {
    List<Technique> others =
        Arrays.stream(Technique.values()).filter(other -> other != last).toList();
    last = others.get(choices.chance(0.25) ? 1 : 0);
    return switch (last) {
      case INCREMENT -> "deal with increment " + choices.between(2, 75);
      case CUT -> "cut " + (choices.chance(0.5) ? "-" : "") + choices.tricky(1, 9999);
      case NEW_STACK -> "deal into new stack";
    };
  }
}
