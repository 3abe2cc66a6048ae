package aoc.internal.kit;

import aoc.api.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files of the running distribution. */
public final class Installation {
  /** Holds the folder, once that is known. */
  private static final String PROPERTY = "aoc.install";

  /** Starts with the version and a space. */
  private static final String BUILD_FILE = "build.txt";

  private Installation() {}

  /** The distribution's folder. */
  public static Path folder() {
    return find()
        .orElseThrow(
            () ->
                new BadInputException(
                    "this command needs the files of the distribution: start aoc by its launcher"));
  }

  /** This class is in a jar in the distribution's {@code lib}, unless a build is testing it. */
  public static Optional<Path> find() {
    if (System.getProperty(PROPERTY) == null) {
      URL jar = Installation.class.getProtectionDomain().getCodeSource().getLocation();
      Path folder = new File(URI.create(jar.toString())).toPath().resolve("../..").normalize();
      if (Files.exists(folder.resolve(BUILD_FILE))) {
        System.setProperty(PROPERTY, folder.toString());
      }
    }
    return Optional.ofNullable(System.getProperty(PROPERTY)).map(Path::of);
  }

  /** A file of the distribution's Maven repository; the suffix is, for one, "-sources.jar". */
  public static Path artifact(String name, String suffix) {
    return folder()
        .resolve(
            "repository/aoc/" + name + "/" + version() + "/" + name + "-" + version() + suffix);
  }

  /** The distribution's version, or "unpackaged" if there is no distribution. */
  public static String version() {
    Optional<Path> folder = find();
    try {
      return folder.isEmpty()
          ? "unpackaged"
          : Files.readString(folder.get().resolve(BUILD_FILE)).split(" ", -1)[0];
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The "url" or the "commit" of the git repository that this was built from, if it had one. */
  public static Optional<String> source(String fact) throws IOException {
    return Files.readAllLines(folder().resolve("source.txt")).stream()
        .filter(line -> line.matches(fact + " .+"))
        .map(line -> line.substring(fact.length() + 1))
        .findFirst();
  }

  /**
   * What a workspace is compiled against: the jars of the interfaces, which are all that its class
   * loader will share with the runner, and annotations that leave no trace at run time.
   */
  public static List<Path> interfaceClassPath() {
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
