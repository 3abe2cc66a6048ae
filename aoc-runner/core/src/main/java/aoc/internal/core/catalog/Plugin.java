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
   * Classes for one user alone, whose static fields no earlier user has touched, if the plugin can
   * reload.
   */
  default ClassLoader borrowLoader() {
    return loader();
  }

  /** Whether a class that a borrowed loader has loaded so far has static fields that can change. */
  default boolean holdsStaticState(ClassLoader borrowed) {
    return false;
  }

  default void giveBack(ClassLoader borrowed) {}
}
