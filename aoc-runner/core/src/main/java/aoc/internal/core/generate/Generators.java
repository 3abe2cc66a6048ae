package aoc.internal.core.generate;

import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.internal.kit.choices.Draw;
import aoc.internal.kit.choices.Drawn;
import java.util.Optional;

/**
 * The generators, wherever they run. A puzzle's generator is the workspace's, or else a plugin's,
 * or else the bundled one. Any method throws {@link GeneratorException} if it crashes or hangs.
 */
public interface Generators {
  boolean has(PuzzleId puzzle);

  /** An input, without the record of its choices, which may be far larger. */
  Input input(PuzzleId puzzle, long seed, double size);

  /** The same input, ready to be shrunk. */
  Drawn<String> recorded(PuzzleId puzzle, long seed, double size);

  /** The input that a record of choices leads to; empty if there is no valid one. */
  Optional<Drawn<String>> replayed(PuzzleId puzzle, Draw record, double size);

  static Input inputOf(Drawn<String> drawn) {
    return Input.of(drawn.value()).withParameters(drawn.parameters());
  }

  /** What to say of a puzzle that has none. */
  static String missing(PuzzleId puzzle) {
    return "%s has no generator; start one with: aoc new %s %s --generator"
        .formatted(puzzle, puzzle.year(), puzzle.day());
  }
}
