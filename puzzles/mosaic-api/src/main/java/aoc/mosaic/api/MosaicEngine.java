package aoc.mosaic.api;

import java.io.IOException;
import java.util.Optional;

/**
 * Colours a grid. Found by ServiceLoader: keep the constructor cheap and hold no state. Every grid
 * that an engine returns is checked before anyone sees it.
 */
public interface MosaicEngine {
  /** The unique, lower-case name that users pass to {@code --engine}. */
  String name();

  /**
   * Searches until it has a grid, has proved that there is none, or {@link Job#shouldStop()}. On
   * one thread, the same job must give the same grid. Called only if {@link #refusal} is empty.
   */
  Outcome solve(Job job) throws IOException;

  /** Why this engine cannot do the job, in words for the user; empty if it can. */
  default Optional<String> refusal(Job job) {
    return job.exhaustive() ? Optional.of("it cannot search exhaustively") : Optional.empty();
  }
}
