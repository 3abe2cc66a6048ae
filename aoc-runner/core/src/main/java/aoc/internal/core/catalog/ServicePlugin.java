package aoc.internal.core.catalog;

import aoc.internal.store.InstalledPlugins;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Spliterator;
import java.util.function.Consumer;

/** A plugin that lists its providers in META-INF/services. */
record ServicePlugin(String name, Origin origin, ClassLoader loader) implements Plugin {
  /** A broken jar could make the iterator fail for ever. */
  private static final int MOST_FAILURES = 1000;

  static ServicePlugin bundled() {
    return new ServicePlugin("bundled", Origin.BUNDLED, ServicePlugin.class.getClassLoader());
  }

  static ServicePlugin at(Path path) throws IOException {
    String name = InstalledPlugins.nameOf(path);
    PluginLoader loader = new PluginLoader(name, PluginLoader.classPathOf(path));
    Assertions.applyTo(loader);
    return new ServicePlugin(name, Origin.PLUGIN, loader);
  }

  /** The class's own jar is loaded anew. The other jars of a plugin's folder are its libraries. */
  @Override
  public ClassLoader freshLoader(Class<?> type) {
    return origin == Origin.BUNDLED
        ? loader
        : new FreshLoader(new URL[] {jarOf(type)}, other -> isInJarOf(type, other), loader);
  }

  private boolean isInJarOf(Class<?> type, String className) {
    try {
      Class<?> other = loader.loadClass(className);
      return owns(other) && jarOf(other).toString().equals(jarOf(type).toString());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static URL jarOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  @Override
  public <T> List<ServiceLoader.Provider<T>> providers(Class<T> type, Consumer<String> trouble) {
    List<ServiceLoader.Provider<T>> providers = new ArrayList<>();
    ClassLoader lister = origin == Origin.BUNDLED ? ServiceLists.BUNDLED : loader;
    // A spliterator, unlike the stream around it, can go on after one provider has failed.
    Spliterator<ServiceLoader.Provider<T>> remaining =
        ServiceLoader.load(type, lister).stream().spliterator();
    for (int failures = 0; failures < MOST_FAILURES; ) {
      try {
        if (!remaining.tryAdvance(providers::add)) {
          break;
        }
      } catch (ServiceConfigurationError | LinkageError e) {
        failures++;
        trouble.accept("a " + type.getSimpleName() + " did not load: " + Failures.describe(e));
      }
    }
    return providers;
  }
}
