package aoc.internal.core.catalog;

import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * A plugin's own class loader. It shares with the host only the JDK and the interface packages,
 * {@code aoc.api}, {@code aoc.toolkit} and {@code aoc.*.api}, so a plugin may bundle any version of
 * any library.
 */
public final class PluginLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  /** A loader of these jars and folders of classes. */
  public PluginLoader(String name, List<Path> classPath) throws IOException {
    super(name, urls(classPath), ClassLoader.getPlatformClassLoader());
  }

  /** The jars that make up a plugin, each checked to be whole; or a folder of classes itself. */
  public static List<Path> classPathOf(Path plugin) throws IOException {
    List<Path> classPath =
        new ArrayList<>(Files.isDirectory(plugin) ? jarsIn(plugin) : List.of(plugin));
    for (Path jar : classPath) {
      try {
        new JarFile(jar.toFile()).close();
      } catch (IOException e) {
        throw new IOException(jar + " is not a whole jar file (" + UserFiles.reason(e) + ")", e);
      }
    }
    if (Files.isDirectory(plugin.resolve("META-INF/services"))) {
      classPath.add(plugin);
    }
    if (classPath.isEmpty()) {
      throw new IOException(plugin + " holds no jar");
    }
    return classPath;
  }

  /** The jars directly in a folder, by name. */
  public static List<Path> jarsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (isInterfaceClass(name)) {
      try {
        return PluginLoader.class.getClassLoader().loadClass(name);
      } catch (ClassNotFoundException e) {
        // The plugin's own package happens to be named like one of ours.
      }
    }
    return super.loadClass(name, resolve);
  }

  /** Whether a class is one that plugins share with the host. */
  private static boolean isInterfaceClass(String name) {
    return name.startsWith("aoc.toolkit.")
        || (name.startsWith("aoc.") && name.substring(0, name.lastIndexOf('.')).endsWith(".api"));
  }

  public static URL[] urls(List<Path> paths) throws IOException {
    URL[] urls = new URL[paths.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = paths.get(i).toUri().toURL();
    }
    return urls;
  }
}
