package aoc.ships.api;

import java.io.IOException;
import java.util.Optional;

/**
 * Searches for spaceships. Found by ServiceLoader: keep the constructor cheap and hold no state.
 */
public interface ShipEngine {
  /** Why a search returned. The host knows whether it found ships on the way. */
  enum Ending {
    /** The whole space was covered: if no ship was reported, there is none. */
    EXHAUSTED,
    /** The monitor asked for a stop, or a limit was reached. */
    STOPPED
  }

  /** The unique, lower-case name that users pass to {@code --engine}. */
  String id();

  /** Searches until the space is exhausted or the monitor says stop. Not called if refused. */
  Ending search(Search search, Monitor monitor) throws IOException;

  /** Why this engine cannot do the search, in words for the user; empty if it can. */
  default Optional<String> refusal(Search search) {
    return Optional.empty();
  }

  /**
   * Whether this engine reads rules through {@link Rule#next(int)}. If not, it is only ever given,
   * and asked about, searches in Life-like rules.
   *
   * @since 1.1
   */
  default boolean supportsIsotropicRules() {
    return false;
  }
}
