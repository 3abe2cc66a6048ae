package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.Installation;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.Xml;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Keeps a workspace ready for an IDE: the interfaces' jars in {@code .aoc}, and Eclipse's project
 * files, which VS Code and IntelliJ IDEA read too. They are brought up to date whenever the
 * workspace is compiled, so a fresh clone gets them back.
 */
public final class IdeFiles {
  private static final List<String> INTERFACES = List.of("aoc-api", "aoc-day17-api");
  private static final String JDT = "org.eclipse.jdt.";

  private IdeFiles() {}

  /** A failure is no concern of a run: a read-only workspace has no use for these files. */
  public static void refresh(Workspace workspace, List<Path> libraries) {
    try {
      copyInterfaces(workspace.root().resolve(".aoc"));
      if (!workspace.hasBuildTool() && Files.isDirectory(workspace.root().resolve("src"))) {
        writeProject(workspace.root(), libraries);
      }
    } catch (IOException | BadInputException e) {
      // Nothing depends on them but the IDE, which says what it misses.
    }
  }

  private static void copyInterfaces(Path folder) throws IOException {
    for (String artifact : INTERFACES) {
      for (String suffix : List.of(".jar", "-sources.jar")) {
        Path original = Installation.artifact(artifact, suffix);
        Path copy = folder.resolve(artifact + suffix);
        if (!Files.exists(copy) || Files.size(copy) != Files.size(original)) {
          AtomicFiles.write(copy, Files.readAllBytes(original));
        }
      }
    }
    update(folder.resolve(".gitignore"), "*\n");
    update(folder.resolve("installation"), Installation.folder() + "\n");
  }

  /** This is part of every run, so it parses nothing unless the file or the libraries are new. */
  private static void writeProject(Path root, List<Path> libraries) throws IOException {
    Path file = root.resolve(".classpath");
    Path stamp = root.resolve(".aoc/classpath-stamp");
    if (!holds(stamp, file.toFile().lastModified() + " " + libraries)) {
      writeClassPath(file, libraries.stream().map(root::relativize).toList());
      AtomicFiles.write(stamp, file.toFile().lastModified() + " " + libraries);
    }
    if (!Files.exists(root.resolve(".project"))) {
      Xml project = new Xml("projectDescription");
      project.add("name").append("aoc-workspace");
      project.add("buildSpec").add("buildCommand").add("name").append(JDT + "core.javabuilder");
      project.add("natures").add("nature").append(JDT + "core.javanature");
      AtomicFiles.write(root.resolve(".project"), project.toString());
    }
  }

  /** In a class path that exists, only the libraries change, and only if it is one of ours. */
  private static void writeClassPath(Path file, List<Path> libraries) throws IOException {
    if (!Files.exists(file)) {
      AtomicFiles.write(file, newClassPath().toString());
    }
    byte[] bytes = Files.readAllBytes(file);
    Xml classPath = Xml.parse(bytes);
    List<String> wanted =
        libraries.stream().map(jar -> jar.toString().replace(File.separatorChar, '/')).toList();
    // Lines come and go in the text itself, so that the user's comments and layout stay.
    TextFile old = TextFile.of(bytes);
    String text = old.text();
    for (Xml entry : classPath.children()) {
      if (isOurLibrary(entry) && !wanted.contains(pathOf(entry))) {
        text = text.replaceFirst("[ \\t]*" + Pattern.quote(entry.element()) + "\\R?", "");
      }
    }
    for (String path : wanted) {
      int end = text.lastIndexOf("</classpath>");
      if (!paths(classPath).contains(path) && end >= 0) {
        String line = "  " + entry(new Xml(""), "lib", path).element() + "\n";
        text = text.substring(0, end) + old.withLineEnds(line) + text.substring(end);
      }
    }
    if (paths(classPath).contains(".aoc/aoc-api.jar") && !text.equals(old.text())) {
      AtomicFiles.edit(file, old.saving(text));
    }
  }

  private static Xml newClassPath() {
    Xml classPath = new Xml("classpath");
    entry(classPath, "src", "src");
    entry(classPath, "con", JDT + "launching.JRE_CONTAINER");
    for (String artifact : INTERFACES) {
      String stem = ".aoc/" + artifact;
      entry(classPath, "lib", stem + ".jar").set("sourcepath", stem + "-sources.jar");
    }
    entry(classPath, "output", ".aoc/ide");
    return classPath;
  }

  private static Xml entry(Xml classPath, String kind, String path) {
    return classPath.add("classpathentry").set("kind", kind).set("path", path);
  }

  private static List<String> paths(Xml classPath) {
    return classPath.children().stream().map(IdeFiles::pathOf).sorted().toList();
  }

  private static String pathOf(Xml entry) {
    return entry.attributes().getOrDefault("path", "");
  }

  /** One that the user has given sources or settings is theirs. */
  private static boolean isOurLibrary(Xml entry) {
    return pathOf(entry).matches("(lib|\\.aoc/libraries)/.*\\.jar")
        && entry.attributes().size() == 2
        && entry.children().isEmpty();
  }

  private static boolean holds(Path file, String text) throws IOException {
    return Files.exists(file) && Files.readString(file).equals(text);
  }

  private static void update(Path file, String text) throws IOException {
    if (!holds(file, text)) {
      AtomicFiles.write(file, text);
    }
  }
}
