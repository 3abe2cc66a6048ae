package aoc.internal.core.catalog;

import static java.util.Objects.requireNonNull;

import aoc.api.Context;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.internal.store.Sample;
import aoc.toolkit.Day;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers the solvers of all plugins, and gives each a name that is unique within its puzzle. */
public final class Catalog {
  /** The name of every example of a bundled day, none of which is the puzzle's own. */
  public static final String INVENTED = "invented";

  private final Plugins plugins;
  private final List<NamedSolver> found = new ArrayList<>();
  private final Map<String, NamedSolver> byName = new LinkedHashMap<>();

  private Catalog(Plugins plugins) {
    this.plugins = plugins;
  }

  /** Every solver that loads, in {@link Engine} order. */
  public static List<NamedSolver> load(Plugins plugins, Scope scope, Context context) {
    Catalog catalog = new Catalog(plugins);

    for (Solver solver : plugins.services(Solver.class)) {
      catalog.add(solver, solver, 0);
    }
    for (Day day : plugins.days(scope)) {
      plugins
          .guarded(day.getClass(), day::asSolver)
          .ifPresent(solver -> catalog.add(solver, day, 0));
    }
    for (SolverSource source : plugins.services(SolverSource.class)) {
      List<Solver> solvers =
          plugins
              .guarded(source.getClass(), () -> List.copyOf(source.solvers(context)))
              .orElse(List.of());
      for (int i = 0; i < solvers.size(); i++) {
        catalog.add(solvers.get(i), source, i);
      }
    }
    for (Solver program : plugins.programs()) {
      Engine engine = describe(program, Plugin.WORKSPACE, Origin.WORKSPACE, program);
      catalog.found.add(new NamedSolver(engine, program, program, 0));
    }
    // A bundled engine keeps its name, so that a name means the same on everybody's machine.
    for (Origin origin : List.of(Origin.BUNDLED, Origin.PLUGIN, Origin.WORKSPACE)) {
      catalog.found.stream()
          .filter(solver -> solver.description().origin() == origin)
          .forEach(catalog::register);
    }
    return catalog.byName.values().stream()
        .sorted((a, b) -> a.description().compareTo(b.description()))
        .toList();
  }

  private void add(Solver solver, Object provider, int index) {
    plugins
        .guarded(solver.getClass(), solver::implementation)
        .flatMap(
            implementation -> {
              Plugin owner = plugins.owner(implementation);
              return plugins.guarded(
                  implementation, () -> describe(solver, owner.name(), owner.origin(), provider));
            })
        .ifPresent(engine -> found.add(new NamedSolver(engine, solver, provider, index)));
  }

  private static Engine describe(Solver solver, String plugin, Origin origin, Object provider) {
    boolean invented = origin == Origin.BUNDLED && provider instanceof Day;
    return new Engine(
        requireNonNull(solver.puzzle(), "puzzle() returned null"),
        solver.engine().isEmpty() ? plugin : solver.engine(),
        plugin,
        origin,
        solver.preference(),
        solver.independent(),
        List.copyOf(solver.parameters()),
        solver.examples().stream()
            .map(Sample::of)
            .map(each -> invented ? new Sample(INVENTED, each.input(), each.answers()) : each)
            .toList());
  }

  private void register(NamedSolver solver) {
    Engine engine = solver.description();
    if (!isUsable(engine.name())) {
      complain(
          solver,
          "is not usable: write it in lower-case letters, digits and dashes, and avoid 'all'");
      return;
    }
    String key = engine.puzzle() + "/" + engine.name();
    NamedSolver holder = byName.putIfAbsent(key, solver);
    if (holder == null) {
      return;
    }
    if (holder.engine().equals("plain") && !holder.description().isYours()) {
      byName.put(key, solver); // Day05Plain is a natural name, and the default engine remains.
    } else if (dayInName(solver).isPresent()) {
      reportCopy(solver);
    } else if (dayInName(holder).isPresent() && holder.description().origin() == engine.origin()) {
      byName.put(key, solver);
      reportCopy(holder);
    } else {
      complain(
          solver,
          "is a duplicate: "
              + author(holder)
              + " ("
              + holder.description().plugin()
              + ") has it for "
              + engine.puzzle()
              + "; give one of them another name");
    }
  }

  /** The day that a solver's class is named after, if that is not the day which it claims. */
  private static Optional<PuzzleId> dayInName(NamedSolver solver) {
    String name = solver.implementation().getName();
    return Problem.guessPuzzle("", name)
        .or(() -> Problem.guessPuzzle("", solver.puzzle().year() + name))
        .filter(puzzle -> !puzzle.equals(solver.puzzle()));
  }

  private void reportCopy(NamedSolver copy) {
    report(
        copy,
        dayInName(copy).orElseThrow(),
        author(copy)
            + " says that it solves "
            + copy.puzzle()
            + ", as another class does; if it is a copy, change its puzzle() to "
            + dayInName(copy).orElseThrow());
  }

  private void complain(NamedSolver solver, String complaint) {
    report(
        solver,
        solver.puzzle(),
        "the engine name '" + solver.engine() + "' of " + author(solver) + " " + complaint);
  }

  private void report(NamedSolver solver, PuzzleId meantFor, String summary) {
    Engine engine = solver.description();
    plugins.report(
        new Problem(
            engine.plugin(),
            summary,
            Optional.of(meantFor).filter(puzzle -> engine.origin() == Origin.WORKSPACE),
            ""));
  }

  private String author(NamedSolver solver) {
    return plugins.programs().contains(solver.delegate())
        ? "a [[program]] in aoc.toml"
        : solver.implementation().getName();
  }

  private static boolean isUsable(String name) {
    return !name.equals("all")
        && !name.startsWith("-")
        && name.chars().allMatch(c -> (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-');
  }
}
