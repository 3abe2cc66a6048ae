package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Keeps a workspace ready for an IDE: the interfaces' jars in {@code .aoc}, and Eclipse's project
 * files, which VS Code and IntelliJ IDEA read too. They are brought up to date whenever the
 * workspace is compiled, so a fresh clone gets them back.
 */
public final class IdeFiles {
  private static final List<String> INTERFACES = List.of("aoc-api", "aoc-day17-api");
  private static final String END = "</classpath>";
  private static final String CLASS_PATH =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <classpath>
        <classpathentry kind="src" path="src"/>
        <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
        <classpathentry kind="lib" path=".aoc/aoc-api.jar" sourcepath=".aoc/aoc-api-sources.jar"/>
        <classpathentry kind="lib" path=".aoc/aoc-day17-api.jar" sourcepath=".aoc/aoc-day17-api-sources.jar"/>
        <classpathentry kind="output" path=".aoc/ide"/>
      </classpath>
      """;
  private static final String PROJECT =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <projectDescription>
        <name>aoc-workspace</name>
        <buildSpec>
          <buildCommand>
            <name>org.eclipse.jdt.core.javabuilder</name>
          </buildCommand>
        </buildSpec>
        <natures>
          <nature>org.eclipse.jdt.core.javanature</nature>
        </natures>
      </projectDescription>
      """;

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

  /**
   * In a class path that exists, only the lines of libraries change, and only if it is one of ours.
   */
  private static void writeProject(Path root, List<Path> libraries) throws IOException {
    Path file = root.resolve(".classpath");
    String old = Files.exists(file) ? Files.readString(file) : CLASS_PATH;
    if (old.contains(".aoc/aoc-api.jar")) {
      StringBuilder text = new StringBuilder();
      old.lines()
          .filter(line -> !isOurLibrary(line))
          .forEach(line -> text.append(line).append('\n'));
      for (Path jar : libraries) {
        String path =
            "path=\""
                + root.relativize(jar)
                    .toString()
                    .replace(File.separatorChar, '/')
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace("\"", "&quot;")
                + "\"";
        if (text.indexOf(path) < 0 && text.indexOf(END) >= 0) {
          text.insert(text.indexOf(END), "  <classpathentry kind=\"lib\" " + path + "/>\n");
        }
      }
      update(file, text.toString());
    }
    if (!Files.exists(root.resolve(".project"))) {
      AtomicFiles.write(root.resolve(".project"), PROJECT);
    }
  }

  private static boolean isOurLibrary(String line) {
    return line.endsWith(".jar\"/>")
        && !line.contains("sourcepath")
        && (line.contains(" path=\"lib/") || line.contains(" path=\".aoc/libraries/"));
  }

  private static void update(Path file, String text) throws IOException {
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      AtomicFiles.write(file, text);
    }
  }
}
