package aoc.internal.core.workspace;

import aoc.internal.core.catalog.Plugin;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;

/**
 * One life of a workspace's classes. Another loader loads them anew, which is the only way to get
 * fresh static fields. The libraries are in the parent, and are loaded once.
 */
final class WorkspaceLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final Set<String> classNames;

  WorkspaceLoader(URL[] folders, Set<String> classNames, ClassLoader libraries) {
    super(Plugin.WORKSPACE, folders, libraries);
    this.classNames = classNames;
  }

  /** The workspace's own class wins over a library's of the same name. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!classNames.contains(name)) {
      return getParent().loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> type = findLoadedClass(name);
      return type != null ? type : findClass(name);
    }
  }
}
