package aoc.internal.programs;

import static java.util.stream.Collectors.joining;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.core.worker.JvmOptions;
import aoc.internal.core.workspace.Libraries;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles a Java or Kotlin program with the compiler alone, whatever tool its project uses.
 *
 * <p>It first tries all the sources that lie with the day's, so that every day shares one build. If
 * some do not compile, it tries only what the day needs. Either is tried on each JDK, oldest first.
 */
final class JvmBuild {
  private static final String CLASSES = ".classes";
  private static final String KOTLIN_JAR = ".classes.jar";
  private static final String KOTLIN_COMPILER =
      "org.jetbrains.kotlin:kotlin-compiler-embeddable:2.2.20";
  private static final String TEMPORARY_FILES_HERE = "-Djava.io.tmpdir=.";
  private static final int FIRST_WITH_PROC_FULL = 21;

  /** Compiled classes with their libraries, and the JDK that can run them. */
  record Compiled(Jdk jdk, List<Path> classPath, List<String> resourceFolders) {}

  private record Way(Jdk jdk, Builds.Plan plan, List<Path> libraries) {}

  private final SourceTree tree;
  private final JvmSources sources;
  private final Builds builds;
  private final List<Jdk> jdks = Jdk.installed();

  JvmBuild(SourceTree tree, Builds builds) {
    this.tree = tree;
    this.sources = new JvmSources(tree);
    this.builds = builds;
  }

  Compiled compile(Recipe recipe) throws IOException {
    List<String> wanted = wanted(recipe);

    List<Way> ways = new ArrayList<>(ways(recipe, wanted));
    ways.sort(Comparator.comparing(way -> !builds.has(way.plan())));
    ProgramException failure =
        new ProgramException(
            "it needs JDK "
                + Math.max(recipe.number(Setting.JAVA), Runtime.version().feature())
                + " or newer; install one, and name its folder in a variable such as JAVA_HOME_NEW");
    for (Way way : ways) {
      try {
        Path folder = builds.get(way.plan());
        List<Path> classPath =
            new ArrayList<>(List.of(folder.resolve(CLASSES), folder.resolve(KOTLIN_JAR)));
        classPath.addAll(way.libraries());
        return new Compiled(way.jdk(), classPath, resourceFolders(wanted.get(0)));
      } catch (ProgramException e) {
        failure = e;
      }
    }
    throw failure;
  }

  /** The day's file, and that of the main class if it is another. */
  private List<String> wanted(Recipe recipe) {
    String file = recipe.text(Setting.FILES);
    String main = recipe.text(Setting.MAIN);
    List<String> wanted =
        new ArrayList<>(sources.files().contains(file) ? List.of(file) : List.of());
    if (wanted.isEmpty() || !sources.classOf(file).equals(main)) {
      sources.files().stream()
          .filter(each -> sources.classOf(each).equals(main))
          .min(Comparator.comparing(each -> !sources.rootOf(each).equals(sources.rootOf(file))))
          .ifPresent(wanted::add);
    }
    if (wanted.isEmpty()) {
      throw new ProgramException("no Java or Kotlin file holds the class " + main);
    }
    return wanted;
  }

  private List<Way> ways(Recipe recipe, List<String> wanted) throws IOException {
    List<Path> libraries =
        new ArrayList<>(Libraries.resolve(tree.root(), recipe.words(Setting.LIBRARIES)));
    tree.visible().stream()
        .filter(file -> file.endsWith(".jar") && !file.contains("wrapper"))
        .forEach(jar -> libraries.add(tree.root().resolve(jar)));
    List<Jdk> usable =
        jdks.stream().filter(jdk -> jdk.version() >= recipe.number(Setting.JAVA)).toList();
    if (wanted.get(0).endsWith(".kt")) {
      return usable.isEmpty() ? List.of() : kotlinWays(usable.get(0), wanted, libraries);
    }
    Set<String> roots = wanted.stream().map(sources::rootOf).collect(Collectors.toSet());
    List<String> together =
        sources.files().stream()
            .filter(file -> file.endsWith(".java") && roots.contains(sources.rootOf(file)))
            .toList();
    List<String> nearby =
        together.stream()
            .filter(
                file ->
                    SourceTree.folderOf(file).equals(SourceTree.folderOf(wanted.get(0)))
                        || wanted.contains(file))
            .toList();
    return Stream.of(together, nearby, wanted)
        .distinct()
        .flatMap(
            some -> usable.stream().map(jdk -> way(jdk, javac(jdk, some, libraries), libraries)))
        .toList();
  }

  private Way way(Jdk jdk, List<String> command, List<Path> libraries) {
    Map<String, String> renamed = new TreeMap<>();
    for (String file : sources.files()) {
      if (!sources.nameForCompiler(file).equals(file)) {
        renamed.put(sources.nameForCompiler(file), tree.words(file));
      }
    }
    return new Way(
        jdk, new Builds.Plan(List.of(command), List.copyOf(sources.files()), renamed), libraries);
  }

  private List<String> javac(Jdk jdk, List<String> files, List<Path> libraries) {
    String sourcePath =
        Stream.concat(files.stream(), sources.files().stream())
            .map(sources::rootOf)
            .distinct()
            .collect(joining(File.pathSeparator));
    List<String> command = new ArrayList<>();
    Collections.addAll(command, jdk.tool("javac"), "-J-XX:TieredStopAtLevel=1");
    JvmOptions.quickCollector().forEach(option -> command.add("-J" + option));
    Collections.addAll(command, "-nowarn", "--enable-preview", "-source", "" + jdk.version());
    Collections.addAll(command, "-encoding", "UTF-8");
    Collections.addAll(command, "-d", CLASSES, "-sourcepath", sourcePath, "-cp", joined(libraries));
    if (jdk.version() >= FIRST_WITH_PROC_FULL) {
      command.add("-proc:full"); // Lombok is an annotation processor.
    }
    files.forEach(file -> command.add(sources.nameForCompiler(file)));
    return command;
  }

  private List<Way> kotlinWays(Jdk jdk, List<String> wanted, List<Path> given) throws IOException {
    List<Path> libraries = new ArrayList<>(given);
    List<String> compiler = new ArrayList<>();
    String installed = File.separatorChar == '/' ? "kotlinc" : "kotlinc.bat";
    if (SearchPath.has(installed)) {
      Collections.addAll(compiler, installed, "-J" + TEMPORARY_FILES_HERE, "-include-runtime");
    } else {
      List<Path> jars = Libraries.resolve(tree.root(), List.of(KOTLIN_COMPILER));
      jars.stream()
          .filter(jar -> ("" + jar.getFileName()).contains("kotlin-stdlib"))
          .forEach(libraries::add);
      Collections.addAll(
          compiler,
          jdk.tool("java"),
          "-XX:TieredStopAtLevel=1",
          TEMPORARY_FILES_HERE,
          "-cp",
          joined(jars));
      Collections.addAll(
          compiler, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect");
    }
    Collections.addAll(compiler, "-nowarn", "-d", KOTLIN_JAR, "-cp", joined(libraries));
    List<String> all = sources.files().stream().filter(file -> file.endsWith(".kt")).toList();
    List<String> needed =
        all.stream()
            .filter(file -> wanted.contains(file) || !tree.text(file).contains("fun main"))
            .toList();
    return Stream.of(all, needed)
        .map(
            files -> way(jdk, Stream.concat(compiler.stream(), files.stream()).toList(), libraries))
        .toList();
  }

  private List<String> resourceFolders(String file) {
    String root = sources.rootOf(file);
    return List.of(root + "/../resources", root);
  }

  static String joined(List<Path> classPath) {
    return classPath.isEmpty()
        ? CLASSES
        : classPath.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }
}
