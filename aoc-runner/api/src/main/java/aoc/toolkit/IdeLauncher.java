package aoc.toolkit;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Starts the runner inside a JVM that an IDE started with only the interfaces on its class path.
 * {@code aoc} leaves the place of its installation in the workspace, in {@code .aoc/installation}.
 */
final class IdeLauncher {
  private static final String POINTER = ".aoc/installation";

  private IdeLauncher() {}

  static void run(Class<?> day, String[] args) {
    DayName name = DayName.of(day);
    List<String> words =
        new ArrayList<>(List.of("run", "" + name.puzzle().year(), "" + name.puzzle().day()));
    if (!name.engine().isEmpty()) {
      words.addAll(List.of("--engine", name.engine()));
    }
    words.addAll(List.of(args));
    try {
      Path workspace = workspaceOf(day);
      Path installation = Path.of(Files.readString(workspace.resolve(POINTER)).strip());
      System.setProperty("aoc.install", installation.toString());
      List<URL> jars = new ArrayList<>();
      try (DirectoryStream<Path> lib =
          Files.newDirectoryStream(installation.resolve("lib"), "*.jar")) {
        for (Path jar : lib) {
          jars.add(jar.toUri().toURL());
        }
      }

      try (URLClassLoader runner = new URLClassLoader(jars.toArray(URL[]::new), new Interfaces())) {
        Thread.currentThread().setContextClassLoader(runner);
        runner
            .loadClass("aoc.internal.cli.Main")
            .getMethod("runInIde", Path.class, ClassLoader.class, List.class)
            .invoke(null, workspace, day.getClassLoader(), words);
      }
    } catch (IOException | URISyntaxException | ReflectiveOperationException e) {
      throw new IllegalStateException(
          "cannot start aoc: run 'aoc list' once in this workspace, and try again", e);
    }
  }

  /**
   * Shares only our interfaces with the IDE's class path, so that its libraries cannot clash with
   * the runner's.
   */
  private static final class Interfaces extends ClassLoader {
    Interfaces() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("aoc.api.") || name.startsWith("aoc.toolkit.")) {
        return Day.class.getClassLoader().loadClass(name);
      }
      throw new ClassNotFoundException(name);
    }
  }

  /** IDEs differ in the working folder, but all keep the classes somewhere in the project. */
  private static Path workspaceOf(Class<?> day) throws IOException, URISyntaxException {
    Path classes = Path.of(day.getProtectionDomain().getCodeSource().getLocation().toURI());
    for (Path start : List.of(Path.of("").toAbsolutePath(), classes)) {
      for (Path folder = start; folder != null; folder = folder.getParent()) {
        if (Files.exists(folder.resolve(POINTER))) {
          return folder;
        }
      }
    }
    throw new NoSuchFileException(POINTER);
  }
}
