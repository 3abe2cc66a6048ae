package aoc.internal.core.run;

import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import java.time.Duration;
import java.util.Optional;

/**
 * One part of one input, for one engine.
 *
 * @param limit a time limit that applies if it is shorter than a worker's own
 */
public record Task(Engine engine, Part part, Input input, Optional<Duration> limit) {
  public Task(Engine engine, Part part, Input input) {
    this(engine, part, input, Optional.empty());
  }
}
