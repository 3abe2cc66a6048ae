package aoc.internal.core.catalog;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Predicate;

/**
 * One life of a user's classes. Another loader loads them anew, which is the only way to get fresh
 * static fields. The libraries are in the parent, and are loaded once.
 */
public final class FreshLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final Predicate<String> isOwn;

  /** Loads from {@code places} the classes whose names pass {@code isOwn}. */
  public FreshLoader(URL[] places, Predicate<String> isOwn, ClassLoader libraries) {
    super(libraries.getName(), places, libraries);
    this.isOwn = isOwn;
    Assertions.applyTo(this);
  }

  /** The user's own class wins over a library's of the same name. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!isOwn.test(name)) {
      return getParent().loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> type = findLoadedClass(name);
      return type != null ? type : findClass(name);
    }
  }
}
