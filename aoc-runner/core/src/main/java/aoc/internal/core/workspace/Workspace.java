package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.api.Solver;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.PluginLoader;
import aoc.internal.core.catalog.Problem;
import aoc.internal.kit.Installation;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The folder that holds an {@code aoc.toml}. */
public final class Workspace {
  /** The file that marks a workspace. */
  public static final String MANIFEST = "aoc.toml";

  private static final Set<String> NOT_SOURCES =
      Set.of("target", "build", "out", "node_modules", "venv", "__pycache__");
  private static final List<String> PROJECT_FILES =
      List.of(MANIFEST, "pom.xml", "build.gradle", "build.gradle.kts");

  private static final int WARM_UP_ROUNDS = 12;

  private final Path root;
  private @Nullable String manifestText;
  private @Nullable Manifest manifest;
  private @Nullable BadInputException error;

  public Workspace(Path root) {
    this.root = root;
  }

  public Path root() {
    return root;
  }

  /**
   * What {@code aoc.toml} says.
   *
   * @throws BadInputException if it cannot be read, or has a key that is not known
   */
  public Manifest manifest() {
    Manifest read = manifestOrDefault();
    if (error != null) {
      throw error.in(MANIFEST);
    }
    return read;
  }

  /** Loading and watching outlive a slip in the file, which {@link #programs} reports. */
  private synchronized Manifest manifestOrDefault() {
    if (manifest == null) {
      try {
        manifestText = Manifest.textIn(root);
        manifest = Manifest.of(manifestText, root);
      } catch (BadInputException e) {
        error = e;
        manifest = Manifest.DEFAULT;
      }
    }
    return manifest;
  }

  /** Whether {@code aoc.toml} has changed since this object read it, which it does only once. */
  public synchronized boolean isOutdated() {
    try {
      return manifest != null && !Manifest.textIn(root).equals(manifestText);
    } catch (BadInputException unreadable) {
      return true;
    }
  }

  /** Whether Maven or Gradle builds this folder too. */
  public boolean hasBuildTool() {
    return PROJECT_FILES.stream()
        .anyMatch(file -> !file.equals(MANIFEST) && Files.exists(root.resolve(file)));
  }

  /** The nearest workspace at or above a folder. */
  public static Optional<Path> find(Path start) {
    for (Path folder = start.toAbsolutePath(); folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve(MANIFEST))) {
        return Optional.of(folder);
      }
    }
    return Optional.empty();
  }

  /** The Java sources that compile, as a plugin; empty if there are none. */
  public Optional<Plugin> compile(Consumer<Problem> problems) {
    try {
      List<Path> sources = sources();
      if (sources.isEmpty()) {
        return Optional.empty();
      }
      List<Path> libraries = libraries();
      Path classes =
          new BuildCache(root, sources, libraries, manifestOrDefault().compilerOptions())
              .classes(problems);
      IdeFiles.refresh(this, libraries);
      return Optional.of(
          new WorkspacePlugin(classes, root.resolve("src/main/resources"), libraries));
    } catch (IOException e) {
      problems.accept(
          new Problem(Plugin.WORKSPACE, "cannot compile " + root + ": " + UserFiles.reason(e)));
      return Optional.empty();
    }
  }

  /**
   * Compiles a sample several times. javac takes a second on its first use, and a tenth of that
   * once it is warm.
   */
  public static void warmUpCompiler() {
    String sample =
        "class Sample extends aoc.toolkit.Day { public Object part1(aoc.api.Input input) { return input.lines().stream().mapToInt(line -> line.toInt()).sum() + \"\"; } }";
    try {
      Path scratch = Files.createTempDirectory("aoc-warm-up");
      try {
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
          new SourceCompiler(
                  Map.of("Sample.java", sample), Installation.interfaceClassPath(), List.of())
              .compile(scratch);
        }
      } finally {
        FileTrees.delete(scratch);
      }
    } catch (IOException e) {
      // The real compilation reports it.
    }
  }

  /** The jars in {@code lib}, and those that the manifest names. */
  public List<Path> libraries() throws IOException {
    Path lib = root.resolve("lib");
    List<Path> jars =
        new ArrayList<>(Files.isDirectory(lib) ? PluginLoader.jarsIn(lib) : List.of());
    jars.addAll(Libraries.resolve(root, manifestOrDefault().libraries()));
    return jars;
  }

  /** Whether a source seems to call {@code Runtime.halt}, which no process can catch in itself. */
  public boolean mayHalt() {
    try {
      for (Path file : sources()) {
        String text = TextFile.toScan(Files.readAllBytes(file));
        if (text.contains("halt") && text.contains("Runtime")) {
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      return false; // Compiling reports it.
    }
  }

  /** The programs that the manifest names. */
  public List<Solver> programs(Consumer<Problem> problems) {
    Manifest read = manifestOrDefault();
    for (BadInputException fault : error == null ? read.faults() : List.of(error)) {
      problems.accept(new Problem(Plugin.WORKSPACE, fault.in(MANIFEST).getMessage()));
    }
    return read.programs();
  }

  /**
   * The user's own files: none hidden and none built. A Maven or Gradle project nested inside
   * counts only if there are programs, which may live in it.
   */
  public List<Path> files() {
    return files(hasPrograms());
  }

  private List<Path> files(boolean withProjects) {
    List<String> marks = withProjects ? List.of(MANIFEST) : PROJECT_FILES;
    Predicate<Path> isForeign =
        folder ->
            NOT_SOURCES.contains("" + folder.getFileName())
                || marks.stream().anyMatch(file -> Files.exists(folder.resolve(file)));
    return List.copyOf(FileTrees.list(root, isForeign, Integer.MAX_VALUE).keySet());
  }

  private List<Path> sources() throws IOException {
    List<Path> sources = files(false).stream().filter(this::isSource).toList();
    return !sources.isEmpty() && hasPrograms() ? OwnSources.among(sources) : sources;
  }

  /** Whether it has Java sources to compile. */
  public boolean hasJava() throws IOException {
    return !sources().isEmpty();
  }

  public boolean hasPrograms() {
    return !manifestOrDefault().programs().isEmpty();
  }

  private boolean isSource(Path file) {
    return file.toString().endsWith(".java")
        && !file.endsWith("module-info.java")
        && !file.startsWith(root.resolve("src/test"));
  }
}
