package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/**
 * Operations on a password of eight letters. With eight, every operation can be undone in just one
 * way, so any list will do. The two letters or positions of an operation always differ.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  private enum Kind {
    SWAP_POSITIONS,
    SWAP_LETTERS,
    ROTATE,
    ROTATE_BY_LETTER,
    REVERSE,
    MOVE
  }

  private static final String LETTERS = "abcdefgh";

  @Override
  public String generate(Choices choices) {
    Supplier<Kind> kinds = choices.favouring(List.of(Kind.values()));
    return choices.lines(choices.count(1, 100), () -> operation(choices, kinds.get()));
  }

  private static String operation(Choices choices, Kind kind) {
    int x = choices.between(0, LETTERS.length() - 1);
    int y = (x + choices.between(1, LETTERS.length() - 1)) % LETTERS.length();
    return switch (kind) {
      case SWAP_POSITIONS -> "swap position " + x + " with position " + y;
      case SWAP_LETTERS -> "swap letter " + LETTERS.charAt(x) + " with letter " + LETTERS.charAt(y);
      case ROTATE ->
          "rotate %s %s %s"
              .formatted(choices.pick(List.of("left", "right")), x, x == 1 ? "step" : "steps");
      case ROTATE_BY_LETTER -> "rotate based on position of letter " + LETTERS.charAt(x);
      case REVERSE -> "reverse positions " + Math.min(x, y) + " through " + Math.max(x, y);
      case MOVE -> "move position " + x + " to position " + y;
    };
  }
}
