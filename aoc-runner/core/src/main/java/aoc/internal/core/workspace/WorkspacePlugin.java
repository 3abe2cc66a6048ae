package aoc.internal.core.workspace;

import aoc.internal.core.catalog.Failures;
import aoc.internal.core.catalog.FreshLoader;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.PluginLoader;
import aoc.internal.core.catalog.Plugins;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A workspace's compiled classes, whose services are found by type and need no service file. */
final class WorkspacePlugin implements Plugin {
  private final URL[] folders;
  private final PluginLoader libraries;
  private final Set<String> classNames;
  private final FreshLoader loader;

  /** The classes that a debugger has seen already, until a part has run on them. */
  private Optional<ClassLoader> debugged;

  WorkspacePlugin(Path classes, Path resources, List<Path> jars) throws IOException {
    folders = PluginLoader.urls(List.of(classes, resources));
    libraries = new PluginLoader(WORKSPACE, jars);
    try (Stream<Path> files = Files.walk(classes)) {
      classNames =
          files
              .map(file -> classes.relativize(file).toString())
              .filter(file -> file.endsWith(".class"))
              .map(
                  file -> file.substring(0, file.lastIndexOf('.')).replace(File.separatorChar, '.'))
              .collect(Collectors.toCollection(TreeSet::new));
    }
    loader = new FreshLoader(folders, classNames::contains, libraries);
    debugged = Debugging.firstLoader(loader);
  }

  @Override
  public String name() {
    return WORKSPACE;
  }

  @Override
  public Origin origin() {
    return Origin.WORKSPACE;
  }

  @Override
  public ClassLoader loader() {
    return loader;
  }

  @Override
  public boolean owns(Class<?> type) {
    return loader.equals(type.getClassLoader()) || libraries.equals(type.getClassLoader());
  }

  @Override
  public ClassLoader freshLoader(Class<?> type) {
    ClassLoader fresh =
        debugged.orElseGet(() -> new FreshLoader(folders, classNames::contains, libraries));
    debugged = Optional.empty();
    return fresh;
  }

  @Override
  public <T> List<ServiceLoader.Provider<T>> providers(Class<T> type, Consumer<String> trouble) {
    List<ServiceLoader.Provider<T>> providers = new ArrayList<>();
    for (String name : classNames) {
      try {
        Class<?> candidate = Class.forName(name, false, loader);
        if (type.isAssignableFrom(candidate) && isMeantToBeFound(candidate)) {
          providers.add(new ByConstructor<>(candidate.asSubclass(type)));
        }
      } catch (ClassNotFoundException | LinkageError e) {
        trouble.accept(name + " did not load: " + Failures.describe(e));
      }
    }
    return providers;
  }

  /**
   * A public top-level class counts even without a usable constructor, so that its author is told.
   */
  private static boolean isMeantToBeFound(Class<?> candidate) {
    int modifiers = candidate.getModifiers();
    if (Modifier.isAbstract(modifiers)
        || candidate.isAnonymousClass()
        || candidate.isLocalClass()) {
      return false;
    }
    return (Modifier.isPublic(modifiers) && !candidate.isMemberClass())
        || Arrays.stream(candidate.getDeclaredConstructors())
            .anyMatch(each -> each.getParameterCount() == 0);
  }

  private record ByConstructor<T>(Class<? extends T> type) implements ServiceLoader.Provider<T> {
    @Override
    public T get() {
      return Plugins.construct(type);
    }
  }
}
