package aoc.day17.api;

import aoc.api.Progress;
import java.util.Optional;

/**
 * Runs Conway Cubes: a Life-like rule on a flat seed, in any number of dimensions.
 *
 * <p>One class and one line in {@code META-INF/services/aoc.day17.api.CubeEngine} make an engine
 * that {@code aoc run}, {@code verify}, {@code bench} and {@code life} all pick up. One instance
 * serves every job, so keep the constructor cheap and hold no state.
 */
public interface CubeEngine {
  /** The unique name that users pass to {@code --engine}: lower-case letters, digits and dashes. */
  String id();

  /**
   * Counts the cubes active after the job's last cycle. Called only if {@link #refusal} is empty.
   * Long work should update the progress now and then: that is also how it is stopped at a time
   * limit, by an exception that the engine must let pass.
   */
  Result run(Job job, Progress progress);

  /** Why this engine cannot do the job, in words for the user; empty if it can. Must be quick. */
  default Optional<String> refusal(Job job) {
    return Optional.empty();
  }
}
