package aoc.internal.kit;

import aoc.api.BadInputException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A puzzle's installed engines, by name. One that has no usable name, or the name of an earlier
 * one, is left out with a warning: a broken plugin must not stop the others.
 */
public final class Registry<E> {
  private final Map<String, E> byName = new LinkedHashMap<>();
  private final int offered;

  /** Registers engines in order. {@code nameOf} may refuse a name with a BadInputException. */
  public Registry(List<E> engines, Function<E, String> nameOf, PrintWriter warnings) {
    offered = engines.size();
    for (E engine : engines) {
      String warning = "aoc: warning: the engine " + engine.getClass().getName() + " is left out: ";
      try {
        String name = nameOf.apply(engine);
        E owner = name == null ? null : byName.putIfAbsent(name, engine);
        if (name == null || owner != null) {
          String why = owner == null ? "no name" : "taken by " + owner.getClass().getName();
          warnings.println(warning + "its id '" + name + "' is " + why);
        }
      } catch (BadInputException e) {
        warnings.println(warning + e.getMessage());
      } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
        warnings.println(warning + "its id() threw " + e);
      }
    }
  }

  /** The engine with this name; the error for an unknown one offers the nearest. */
  public E named(String name) {
    E engine = byName.get(name);
    if (engine == null) {
      throw Names.unknown("engine", name, names());
    }
    return engine;
  }

  /** The names, in order. */
  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /** The engines, in order. */
  public List<E> all() {
    return List.copyOf(byName.values());
  }

  /** Whether no engine was left out. */
  public boolean allUsable() {
    return byName.size() == offered;
  }
}
