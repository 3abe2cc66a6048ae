package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The inputs that a command feeds to its engines.
 *
 * @param profiles whose stored inputs run; a file is judged by the answers of the first
 * @param file an input that runs in place of the stored one
 * @param fetch hears of a puzzle without a stored input, and may store one
 */
public record Feed(
    ExampleUse examples, List<Profile> profiles, Optional<File> file, Consumer<PuzzleId> fetch) {
  /** When the examples run. */
  public enum ExampleUse {
    NEVER,
    /** For a puzzle that has no real input. */
    FALLBACK,
    /**
     * Ahead of the real inputs; an invented one follows them, as they decide what its miss means.
     */
    FIRST,
    /** As {@link #FIRST}, with the invented ones even where there are others. */
    EVERY,
    /** In place of the real inputs. */
    ONLY
  }

  /** An input from outside the store, under the name that the user gave. */
  public record File(String name, Input input) {}

  /** What is in the store now. */
  public Feed(ExampleUse examples, List<Profile> profiles) {
    this(examples, profiles, Optional.empty(), puzzle -> {});
  }
}
