package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.catalog.PluginLoader;
import aoc.internal.kit.Child;
import aoc.internal.kit.Xml;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;

/**
 * Gets the libraries that a manifest names, with those that they need. Maven does that, since it
 * knows the user's mirrors and passwords. The jars are then kept in the workspace, so later runs
 * need neither it nor a network.
 */
public final class Libraries {
  private static final String COPY =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

  private Libraries() {}

  public static List<Path> resolve(Path root, List<String> coordinates) throws IOException {
    if (coordinates.isEmpty()) {
      return List.of();
    }
    Path all = root.resolve(".aoc/libraries");
    Path folder = all.resolve(Hashes.of(String.join(" ", coordinates)).substring(0, 12));
    if (!Files.isDirectory(folder)) {
      Path draft = Files.createTempDirectory(Files.createDirectories(all), "draft");
      try {
        download(coordinates, draft);
        Files.move(draft.resolve("jars"), folder, StandardCopyOption.ATOMIC_MOVE);
      } catch (FileSystemException e) {
        if (!Files.isDirectory(folder)) { // Otherwise another process finished first.
          throw e;
        }
      } finally {
        FileTrees.delete(draft);
      }
    }
    return PluginLoader.jarsIn(folder);
  }

  private static Xml named(Xml artifact, String coordinates) {
    String[] parts = coordinates.split(":", -1);
    artifact.add("groupId").append(parts[0]);
    artifact.add("artifactId").append(parts[1]);
    artifact.add("version").append(parts[2]);
    return artifact;
  }

  private static void download(List<String> coordinates, Path draft) throws IOException {
    System.err.println("aoc: getting " + String.join(", ", coordinates) + ", once...");
    Xml pom = named(new Xml("project"), "aoc:workspace:1");
    pom.add("modelVersion").append("4.0.0");
    Xml dependencies = pom.add("dependencies");
    coordinates.forEach(each -> named(dependencies.add("dependency"), each));
    Files.writeString(draft.resolve("pom.xml"), pom.toString());
    ProcessBuilder maven =
        new ProcessBuilder(
                File.separatorChar == '/' ? "mvn" : "mvn.cmd",
                "-B",
                "-q",
                COPY,
                "-DoutputDirectory=jars",
                "-DincludeScope=runtime",
                "-Dmdep.prependGroupId")
            .directory(draft.toFile())
            .redirectErrorStream(true);
    try (Child child = start(maven)) {
      child.process().getOutputStream().close();
      String output = new String(child.process().getInputStream().readAllBytes(), UTF_8);
      if (child.process().onExit().join().exitValue() != 0) {
        Optional<String> error = output.lines().filter(line -> line.contains("ERROR")).findFirst();
        throw new IOException("Maven could not get the libraries: " + error.orElse(output.strip()));
      }
    }
  }

  private static Child start(ProcessBuilder maven) throws IOException {
    try {
      return new Child(maven);
    } catch (IOException e) {
      throw new IOException(
          "'libraries' in aoc.toml needs Maven, once: put mvn on the PATH, or the jars in lib/", e);
    }
  }
}
