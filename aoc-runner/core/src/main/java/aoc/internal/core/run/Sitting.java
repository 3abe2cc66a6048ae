package aoc.internal.core.run;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.internal.core.catalog.Mutability;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Plugins;
import aoc.internal.core.host.Host;
import aoc.toolkit.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One engine's time with one input. It starts with an instance that has seen no other input, and in
 * a workspace with fresh static fields, so an answer cannot depend on what ran before.
 */
public final class Sitting implements AutoCloseable {
  private final Host host;
  private final NamedSolver original;
  private final Plugin owner;
  private final ClassLoader loader;
  private final boolean hasFields;
  private @Nullable Solver solver;
  private @Nullable Solver constant;

  public Sitting(Host host, NamedSolver original) {
    this.host = host;
    this.original = original;
    this.owner = host.plugins().owner(original.implementation());
    this.loader = owner.borrowLoader();
    Class<?> adapter = original.delegate().getClass();
    this.hasFields =
        owner.origin() != Origin.BUNDLED
            && !isDay()
            && (Mutability.holdsState(original.implementation())
                || (owner.owns(adapter) && Mutability.holdsState(adapter)));
    this.constant =
        owner.origin() == Origin.WORKSPACE || hasFields || isDay() ? null : original.delegate();
  }

  /**
   * Runs a part. The solver is made on the first call, so a constructor that throws is its crash.
   */
  Attempt attempt(Part part, Input input) {
    Attempt attempt =
        Attempt.of(
            this::solver,
            original.description().origin(),
            part,
            input.forPart(part, original.parameters()));
    // A day in the short form always does part 2 alone, so it has no second way to try.
    return holdsState() && !isDay() ? attempt.fromStatefulSolver() : attempt;
  }

  /** Whether what has run so far may have left something behind for the next part. */
  boolean holdsState() {
    return hasFields || owner.holdsStaticState(loader);
  }

  /** A solver with fresh instance fields, but with the static fields of this sitting. */
  public Solver newSolver() {
    if (constant != null) {
      return constant; // Nothing could tell another from it.
    }
    Solver made = construct();
    constant = hasFields || isDay() ? null : made;
    return made;
  }

  private Solver construct() {
    Object provider = renew(original.provider());
    if (provider instanceof Day day && isDay()) {
      return day.asSolver();
    }
    if (!(provider instanceof SolverSource source)
        || original.provider().equals(original.delegate())) {
      return (Solver) provider;
    }
    List<Solver> solvers = source.solvers(host.renewing(this::renew));
    return original.index() < solvers.size() ? solvers.get(original.index()) : original.delegate();
  }

  @Override
  public void close() {
    owner.giveBack(loader);
  }

  private boolean isDay() {
    return original.provider() instanceof Day && !original.provider().equals(original.delegate());
  }

  private Solver solver() {
    if (solver == null) {
      solver = newSolver();
    }
    return solver;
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
