package aoc.internal.core.run;

import static java.util.Objects.requireNonNull;

import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.host.Host;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Runs solvers in this process: quickest to start, and open to a debugger, but with no time limit.
 */
public final class LocalRunner implements Runner {
  private final Host host;
  private final IdentityHashMap<Engine, NamedSolver> solvers = new IdentityHashMap<>();
  private final List<Engine> engines = new ArrayList<>();

  public LocalRunner(Host host) {
    this.host = host;
    for (NamedSolver solver : host.catalog()) {
      solvers.put(solver.description(), solver);
      engines.add(solver.description());
    }
  }

  @Override
  public List<Engine> engines() {
    return engines;
  }

  @Override
  public List<Problem> problems() {
    return host.plugins().problems();
  }

  @Override
  public Attempt attempt(Engine engine, Part part, Input input) {
    return Attempt.of(requireNonNull(solvers.get(engine)), part, input);
  }
}
