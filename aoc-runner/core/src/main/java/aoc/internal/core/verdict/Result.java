package aoc.internal.core.verdict;

import aoc.internal.core.catalog.Engine;
import java.util.Optional;

/**
 * One engine's attempt at a trial, judged.
 *
 * @param counts false if it is shown but decides nothing: the engine was only asked for its
 *     opinion, or it missed an example that may itself be at fault
 * @param message why it has its status; this never quotes another engine's answer
 */
public record Result(
    Engine engine, Attempt attempt, Status status, boolean counts, Optional<String> message) {
  public Optional<String> answer() {
    return attempt.answer();
  }

  /** Whether it makes its command fail. */
  public boolean fails() {
    return counts && status.isFailure();
  }

  public boolean isHidden() {
    return attempt.kind() == Attempt.Kind.HIDDEN;
  }
}
