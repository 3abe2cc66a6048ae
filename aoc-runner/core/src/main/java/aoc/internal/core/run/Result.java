package aoc.internal.core.run;

import aoc.internal.core.catalog.Engine;
import java.util.Optional;

/** One engine's attempt at a trial, judged. */
public record Result(Engine engine, Attempt attempt, Status status, Optional<String> message) {
  public Optional<String> answer() {
    return attempt.answer();
  }

  /** Whether it failed in a way that is worth telling, but counts for nothing. */
  public boolean isHint() {
    return status == Status.SKIPPED && attempt.kind() != Attempt.Kind.DECLINED;
  }

  public boolean isHidden() {
    return attempt.kind() == Attempt.Kind.HIDDEN;
  }
}
