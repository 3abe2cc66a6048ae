package aoc.toolkit;

import aoc.api.PuzzleId;

/**
 * Makes up valid inputs for one puzzle, for {@code aoc generate} and {@code aoc fuzz}.
 *
 * <pre>{@code
 * package year2021;
 *
 * public class Day01Generator implements Generator {
 *   public String generate(Choices choices) {
 *     return choices.lines(choices.count(4, 2000), () -> choices.between(100, 9999));
 *   }
 * }
 * }</pre>
 *
 * <p>A workspace finds generators by type; a plugin lists them in {@code
 * META-INF/services/aoc.toolkit.Generator}. Each input is made by an instance of its own.
 *
 * @since 2.0
 */
public interface Generator {
  /**
   * Makes one input. It must keep every promise of the puzzle's statement <em>whatever the choices
   * return</em> within their bounds, since shrinking tries the least likely ones. It must use no
   * other source of chance.
   */
  String generate(Choices choices);

  /**
   * The puzzle, by default as the package and the class's name say.
   *
   * @throws IllegalStateException if they name no puzzle
   */
  default PuzzleId puzzle() {
    return DayName.of(getClass()).puzzle();
  }
}
