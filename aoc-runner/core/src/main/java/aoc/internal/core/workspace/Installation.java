package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The files of the running distribution. */
public final class Installation {
  private static final List<String> ANNOTATION_JARS =
      List.of("jspecify", "auto-service-annotations");

  private Installation() {}

  /** The distribution's folder, which the launcher passes in. */
  public static Path folder() {
    String folder = System.getProperty("aoc.install");
    if (folder == null) {
      throw new BadInputException(
          "this command needs the files of the distribution: start aoc by its launcher");
    }
    return Path.of(folder);
  }

  /** A file of the distribution's Maven repository; the suffix is, for one, "-sources.jar". */
  public static Path artifact(String name, String suffix) {
    return folder()
        .resolve(
            "repository/aoc/" + name + "/" + version() + "/" + name + "-" + version() + suffix);
  }

  /** The version, from the launcher. */
  public static String version() {
    return System.getProperty("aoc.version", "unpackaged");
  }

  /**
   * What a workspace is compiled against: our own jars, and the annotations that our solvers use.
   */
  static List<Path> interfaceClassPath() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(Path::of)
        .filter(
            entry -> {
              String name = "" + entry.getFileName();
              return Files.isDirectory(entry)
                  || name.startsWith("aoc-")
                  || ANNOTATION_JARS.stream().anyMatch(name::startsWith);
            })
        .toList();
  }
}
