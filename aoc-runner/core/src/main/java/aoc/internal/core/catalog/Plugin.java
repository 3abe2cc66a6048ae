package aoc.internal.core.catalog;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** One place that services come from: the class path, a jar, a folder of jars, or the workspace. */
public interface Plugin {
  /** The name of the workspace as a plugin. */
  String WORKSPACE = "workspace";

  String name();

  Origin origin();

  ClassLoader loader();

  /**
   * The providers of a service, not yet constructed. What cannot be listed goes to {@code trouble}.
   */
  <T> List<ServiceLoader.Provider<T>> providers(Class<T> type, Consumer<String> trouble);

  /** Whether a class is this plugin's own. */
  default boolean owns(Class<?> type) {
    return loader().equals(type.getClassLoader());
  }

  /**
   * A loader in which one of this plugin's classes, and those beside it, have fresh static fields.
   */
  ClassLoader freshLoader(Class<?> type);
}
