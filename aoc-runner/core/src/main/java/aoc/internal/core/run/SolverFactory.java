package aoc.internal.core.run;

import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Plugins;
import aoc.internal.core.host.Host;
import aoc.toolkit.Day;
import java.util.List;

/**
 * Makes instances of one engine that have never run, so that an answer cannot depend on what ran
 * before. Each factory loads the user's classes anew, so their static fields are fresh too.
 */
public final class SolverFactory {
  private final Host host;
  private final NamedSolver original;
  private final Plugin owner;
  private final ClassLoader loader;

  public SolverFactory(Host host, NamedSolver original) {
    this.host = host;
    this.original = original;
    this.owner = host.plugins().owner(original.implementation());
    this.loader = owner.freshLoader(original.implementation());
  }

  /** Whether it is a {@link Day}, whose solver makes a fresh instance for each part by itself. */
  public boolean isDay() {
    return original.provider() instanceof Day && !original.provider().equals(original.delegate());
  }

  public Solver newSolver() {
    if (isDay()) {
      return ((Day) renew(original.provider())).asSolver();
    }
    if (owner.origin() == Origin.BUNDLED) {
      return original.delegate(); // Ours keep nothing of an answer, and a program is a process.
    }
    Object provider = renew(original.provider());
    if (original.provider().equals(original.delegate())) {
      return (Solver) provider;
    }
    List<Solver> solvers = ((SolverSource) provider).solvers(host.renewing(this::renew));
    return original.index() < solvers.size() ? solvers.get(original.index()) : original.delegate();
  }

  private Object renew(Object service) {
    try {
      return owner.owns(service.getClass())
          ? Plugins.construct(Class.forName(service.getClass().getName(), false, loader))
          : service;
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
