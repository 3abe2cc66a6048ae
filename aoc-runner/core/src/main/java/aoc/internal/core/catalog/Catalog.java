package aoc.internal.core.catalog;

import static java.util.Objects.requireNonNull;

import aoc.api.Context;
import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.internal.core.store.Sample;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers the solvers of all plugins, and gives each a name that is unique within its puzzle. */
public final class Catalog {
  private final Plugins plugins;
  private final Map<String, NamedSolver> byName = new LinkedHashMap<>();

  private Catalog(Plugins plugins) {
    this.plugins = plugins;
  }

  /** Every solver that loads, in {@link Engine} order. */
  public static List<NamedSolver> load(Plugins plugins, Context context) {
    List<Solver> found = new ArrayList<>(plugins.services(Solver.class));
    for (SolverSource source : plugins.services(SolverSource.class)) {
      plugins
          .guarded(source.getClass(), () -> List.copyOf(source.solvers(context)))
          .ifPresent(found::addAll);
    }
    Catalog catalog = new Catalog(plugins);
    List<NamedSolver> named = new ArrayList<>();
    found.forEach(solver -> catalog.describe(solver).ifPresent(named::add));
    for (Solver program : plugins.programs()) {
      named.add(describe(program, Plugin.WORKSPACE, Origin.WORKSPACE));
    }
    // A bundled engine keeps its name, so that a name means the same on everybody's machine.
    named.sort((a, b) -> b.description().origin().compareTo(a.description().origin()));
    named.forEach(catalog::register);
    return catalog.byName.values().stream()
        .sorted((a, b) -> a.description().compareTo(b.description()))
        .toList();
  }

  private Optional<NamedSolver> describe(Solver solver) {
    return plugins
        .guarded(solver.getClass(), solver::implementation)
        .flatMap(
            implementation -> {
              Plugin owner = plugins.owner(implementation);
              return plugins.guarded(
                  implementation, () -> describe(solver, owner.name(), owner.origin()));
            });
  }

  private static NamedSolver describe(Solver solver, String plugin, Origin origin) {
    return new NamedSolver(
        new Engine(
            requireNonNull(solver.puzzle(), "puzzle() returned null"),
            solver.engine().isEmpty() ? plugin : solver.engine(),
            plugin,
            origin,
            solver.preference(),
            solver.independent(),
            List.copyOf(solver.parameters()),
            solver.examples().stream().map(Sample::of).toList()),
        solver);
  }

  private void register(NamedSolver solver) {
    Engine engine = solver.description();
    String complaint;
    if (isUsable(engine.name())) {
      NamedSolver holder = byName.putIfAbsent(engine.puzzle() + "/" + engine.name(), solver);
      if (holder == null) {
        return;
      }
      complaint =
          "is a duplicate: "
              + holder.implementation().getName()
              + " ("
              + holder.description().plugin()
              + ") has it for "
              + engine.puzzle()
              + "; give one of them another name";
    } else {
      complaint =
          "is not usable: write it in lower-case letters, digits and dashes, and avoid 'all'";
    }
    plugins.report(
        new Problem(
            engine.plugin(),
            "the engine name '"
                + engine.name()
                + "' of "
                + solver.implementation().getName()
                + " "
                + complaint,
            Optional.of(engine.puzzle()).filter(puzzle -> engine.origin() == Origin.WORKSPACE),
            ""));
  }

  private static boolean isUsable(String name) {
    return !name.equals("all")
        && !name.startsWith("-")
        && name.chars().allMatch(c -> (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-');
  }
}
