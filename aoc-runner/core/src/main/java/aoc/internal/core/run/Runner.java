package aoc.internal.core.run;

import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Problem;
import java.util.List;

/** Somewhere that solvers are loaded and run: this process, or a worker. */
public interface Runner extends AutoCloseable {
  /** The engines that loaded, in their order. */
  List<Engine> engines();

  /** What did not load. */
  List<Problem> problems();

  Attempt attempt(Engine engine, Part part, Input input);

  @Override
  default void close() {}
}
