package aoc.internal.core.run;

import aoc.internal.core.catalog.Engine;
import java.util.Optional;

/** One engine's attempt at a trial, judged. */
public record Result(Engine engine, Attempt attempt, Status status, Optional<String> message) {
  public Optional<String> answer() {
    return attempt.answer();
  }
}
