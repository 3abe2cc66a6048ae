package aoc.internal.core.catalog;

import static java.util.Objects.requireNonNull;

import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.store.InstalledPlugins;
import aoc.toolkit.Day;
import aoc.toolkit.Generator;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Every plugin of a setup, and the one place where their services are constructed. Whatever fails
 * becomes a {@link Problem}, and the rest go on.
 */
public final class Plugins {
  private final List<Plugin> plugins = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Class<?>, List<?>> services = new HashMap<>();
  private final List<Solver> programs = new ArrayList<>();
  private final LoadGuard guard;
  private final Consumer<Problem> listener;
  private @Nullable Map<PuzzleId, Class<? extends Generator>> yourGenerators;

  /** Opens the jars; {@code listener} hears of each problem as it is found. */
  public Plugins(Setup setup, LoadGuard guard, Consumer<Problem> listener) {
    this.guard = guard;
    this.listener = listener;
    plugins.add(ServicePlugin.bundled());
    for (Path path : setup.plugins()) {
      try {
        plugins.add(ServicePlugin.at(path));
      } catch (IOException e) {
        report(new Problem(InstalledPlugins.nameOf(path), "" + e.getMessage()));
      }
    }
  }

  public void add(Plugin plugin) {
    plugins.add(plugin);
  }

  /** Adds the workspace's programs in other languages. */
  public void addPrograms(List<Solver> more) {
    programs.addAll(more);
  }

  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** Every provider that could be constructed, the bundled ones first. */
  public synchronized <T> List<T> services(Class<T> type) {
    List<?> known = services.get(type);
    if (known == null) {
      known = construct(type, plugins);
      services.put(type, known);
    }
    return known.stream().map(type::cast).toList();
  }

  /** The days in the short form: all of the user's, and the bundled ones of some puzzles. */
  List<Day> days(Scope scope) {
    List<Day> days = new ArrayList<>(construct(Day.class, yours()));
    for (Class<? extends Day> type : BundledDays.in(scope, Day.class)) {
      days.add(construct(type));
    }
    return days;
  }

  /** A puzzle's generator: the workspace's, or else a plugin's, or else the bundled one. */
  public Optional<Class<? extends Generator>> generator(PuzzleId puzzle) {
    if (yourGenerators == null) {
      yourGenerators = new HashMap<>();
      for (Generator generator : construct(Generator.class, yours())) {
        guarded(generator.getClass(), generator::puzzle)
            .ifPresent(own -> register(own, generator.getClass()));
      }
    }
    return Optional.<Class<? extends Generator>>ofNullable(yourGenerators.get(puzzle))
        .or(() -> BundledDays.in(Scope.of(puzzle), Generator.class).stream().findFirst());
  }

  /** The workspace is the last plugin, so its generator replaces any other. */
  private void register(PuzzleId puzzle, Class<? extends Generator> type) {
    Class<?> other = requireNonNull(yourGenerators).put(puzzle, type);
    if (other != null && owner(other).origin() == owner(type).origin()) {
      report(
          new Problem(
              owner(type).name(),
              "%s and %s are both generators of %s; remove one"
                  .formatted(other.getName(), type.getName(), puzzle),
              Optional.of(puzzle),
              ""));
    }
  }

  private List<Plugin> yours() {
    return plugins.subList(1, plugins.size());
  }

  private <T> List<T> construct(Class<T> type, List<Plugin> from) {
    List<T> found = new ArrayList<>();
    for (Plugin plugin : from) {
      for (ServiceLoader.Provider<T> provider :
          plugin.providers(type, why -> report(new Problem(plugin.name(), why)))) {
        guarded(provider.type(), provider).ifPresent(found::add);
      }
    }
    return found;
  }

  List<Solver> programs() {
    return programs;
  }

  /** The plugin that a class came from. */
  public Plugin owner(Class<?> type) {
    for (Plugin plugin : plugins) {
      if (plugin.owns(type)) {
        return plugin;
      }
    }
    return plugins.get(0);
  }

  /** Runs a class's code; if that throws, the result is empty and a problem names the class. */
  public <T> Optional<T> guarded(Class<?> culprit, Supplier<T> code) {
    String plugin = owner(culprit).name();
    if (!guard.enter(plugin, culprit.getName())) {
      return Optional.empty();
    }
    try {
      return Optional.of(code.get());
    } catch (Throwable e) {
      report(Problem.ofClass(plugin, culprit.getName(), Failures.describe(e)));
      return Optional.empty();
    } finally {
      guard.leave();
    }
  }

  public void report(Problem problem) {
    problems.add(problem);
    listener.accept(problem);
  }

  /** A new instance of a service's class. */
  public static <T> T construct(Class<T> type) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException e) {
      throw new ServiceConfigurationError("it needs a constructor without arguments");
    } catch (ReflectiveOperationException e) {
      throw new ServiceConfigurationError("it cannot be constructed", e);
    }
  }
}
