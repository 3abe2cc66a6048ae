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
 * @param repeatFor how long to run it again and again, so that the attempt's time is a warm one
 */
public record Task(
    Engine engine, Part part, Input input, Optional<Duration> limit, Duration repeatFor) {
  public Task(Engine engine, Part part, Input input, Optional<Duration> limit) {
    this(engine, part, input, limit, Duration.ZERO);
  }

  public Task(Engine engine, Part part, Input input) {
    this(engine, part, input, Optional.empty());
  }
}
