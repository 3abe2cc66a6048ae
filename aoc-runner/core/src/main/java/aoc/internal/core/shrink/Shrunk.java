package aoc.internal.core.shrink;

import java.util.Locale;

/**
 * The smallest input found on which a suspect fails.
 *
 * @param tries the number of inputs that were run
 * @param finished false if the deadline ended the search
 */
public record Shrunk(Duel duel, Origin origin, int tries, boolean finished) {
  /** Where a small input comes from. */
  public enum Origin {
    /** The user's own, with text taken out. It may no longer keep the puzzle's promises. */
    CUT,
    /** The puzzle's generator, so it is valid. */
    GENERATED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
