package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The files of the running distribution. */
public final class Installation {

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
   * What a workspace is compiled against: the jars of the interfaces, which are all that its class
   * loader will share with the runner, and annotations that leave no trace at run time.
   */
  static List<Path> interfaceClassPath() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(Path::of)
        .filter(
            entry ->
                Files.isDirectory(entry)
                    || ("" + entry.getFileName())
                        .matches("aoc-(\\w+-)?api-.*|jspecify.*|auto-service-annotations.*"))
        .toList();
  }
}
