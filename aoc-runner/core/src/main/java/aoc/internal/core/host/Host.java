package aoc.internal.core.host;

import aoc.api.Answer;
import aoc.api.Context;
import aoc.api.Format;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.core.catalog.Catalog;
import aoc.internal.core.catalog.LoadGuard;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.catalog.Plugins;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The context that plugins are given. It loads plugins, solvers and the store on first use. */
public final class Host implements Context {
  private final Setup setup;
  private final Terminal terminal;
  private final Format format;
  private final LoadGuard guard;
  private final Consumer<Problem> listener;
  private UnaryOperator<Object> renewal = UnaryOperator.identity();
  private Optional<Workspace> workspace = Optional.empty();
  private @Nullable Plugins plugins;
  private @Nullable List<NamedSolver> catalog;

  /** A host whose {@code listener} hears of everything that fails to load. */
  public Host(
      Setup setup, Terminal terminal, Format format, LoadGuard guard, Consumer<Problem> listener) {
    this.setup = setup;
    this.terminal = terminal;
    this.format = format;
    this.guard = guard;
    this.listener = listener;
  }

  /** The same plugins, with the bundled days of only some puzzles. */
  public Host narrowedTo(Scope scope) {
    Host copy = new Host(setup.narrowedTo(scope), terminal, format, guard, listener);
    copy.plugins = plugins();
    return copy;
  }

  /** The same plugins, with other streams. */
  public Host with(Terminal other) {
    Host copy = new Host(setup, other, format, guard, listener);
    copy.plugins = plugins();
    return copy;
  }

  /**
   * The same plugins, for a source that makes its solvers again: its services pass through a
   * function.
   */
  public Host renewing(UnaryOperator<Object> function) {
    Host copy = with(terminal);
    copy.renewal = function;
    copy.catalog = List.of();
    return copy;
  }

  public Setup setup() {
    return setup;
  }

  /** The workspace. Its programs are slow to set up, so it is kept until aoc.toml changes. */
  public synchronized Optional<Workspace> workspace() {
    if (workspace.isEmpty() || workspace.get().isOutdated()) {
      workspace = setup.workspace().map(Workspace::new);
    }
    return workspace;
  }

  public synchronized Plugins plugins() {
    if (plugins == null) {
      plugins = new Plugins(setup, guard, listener);
      if (setup.workspace().isPresent()) {
        Workspace own = workspace().orElseThrow();
        own.compile(plugins::report).ifPresent(plugins::add);
        plugins.addPrograms(own.programs(plugins::report));
      }
    }
    return plugins;
  }

  public synchronized List<NamedSolver> catalog() {
    if (catalog == null) {
      catalog = List.of(); // What a source sees if it asks for the solvers while they load.
      catalog = Catalog.load(plugins(), setup.scope(), this);
    }
    return catalog;
  }

  public Profile profile() {
    return Store.open(setup.home()).profile(setup.profile());
  }

  @Override
  public <T> List<T> services(Class<T> type) {
    return plugins().services(type).stream().map(renewal).map(type::cast).toList();
  }

  @Override
  public List<Solver> solvers() {
    return List.copyOf(catalog());
  }

  @Override
  public Optional<Input> input(PuzzleId puzzle) {
    return profile().inputs().get(puzzle);
  }

  @Override
  public Optional<Answer> knownAnswer(PuzzleId puzzle, Part part, Input input) {
    return Optional.ofNullable(profile().answers().of(puzzle, input).get(part))
        .map(known -> Answer.of(known.value()));
  }

  @Override
  public InputStream in() {
    return terminal.in();
  }

  @Override
  public PrintWriter out() {
    return terminal.out();
  }

  @Override
  public PrintWriter err() {
    return terminal.err();
  }

  @Override
  public Format format() {
    return format;
  }

  @Override
  public boolean colour() {
    return terminal.colour();
  }

  @Override
  public Progress progress(String task) {
    return terminal.progress(task);
  }

  @Override
  public List<Path> pluginPaths() {
    return setup.plugins();
  }
}
