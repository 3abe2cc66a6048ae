package aoc.api;

import java.util.List;
import java.util.Optional;

/**
 * An engine as the runner sees it. To solve a puzzle, extend {@link aoc.toolkit.Day}, which becomes
 * one of these. Implement it yourself only for an adapter, such as a {@link SolverSource} supplies.
 *
 * <p>Found by {@link java.util.ServiceLoader}, or by type in a workspace. Each part runs on an
 * instance of its own, so keep the constructor cheap. Report input that you cannot read with {@link
 * BadInputException}; anything else thrown counts as a crash.
 *
 * @since 1.0
 */
public interface Solver {
  /** The puzzle that this solves. */
  PuzzleId puzzle();

  /**
   * Answers the first part.
   *
   * @throws BadInputException if the input is not one of this puzzle
   */
  Answer part1(Input input);

  /**
   * Answers the second part. Until it is overridden, the part shows as skipped.
   *
   * @throws BadInputException if the input is not one of this puzzle
   */
  default Answer part2(Input input) {
    return Answer.unsolved();
  }

  /**
   * The name that users pass to {@code --engine}: lower-case letters, digits and dashes, unique
   * within the puzzle. If it is empty, as by default, the engine is named after where it was found:
   * {@code workspace}, the plugin's name, or {@code bundled}.
   */
  default String engine() {
    return "";
  }

  /** Small inputs with known answers. Every engine of the puzzle is checked against them. */
  default List<Example> examples() {
    return List.of();
  }

  /** What users may set with {@code -P name=value}. */
  default List<Parameter> parameters() {
    return List.of();
  }

  /** Among engines from the same kind of place, the highest runs when the user names none. */
  default int preference() {
    return 0;
  }

  /** Why this engine will not try the input, in words for the user; empty if it will. */
  default Optional<String> refusal(Part part, Input input) {
    return Optional.empty();
  }

  /** False for an engine that only picks among others: it is then no vote in an agreement. */
  default boolean independent() {
    return true;
  }

  /**
   * The class that does the work. An adapter returns what it wraps, whose plugin gets the credit.
   */
  default Class<?> implementation() {
    return getClass();
  }
}
