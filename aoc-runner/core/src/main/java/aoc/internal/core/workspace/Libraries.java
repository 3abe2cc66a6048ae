package aoc.internal.core.workspace;

import aoc.internal.core.catalog.PluginLoader;
import aoc.internal.kit.Xml;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * Gets the libraries that a manifest names, with those that they need. {@link Maven} does that. The
 * jars are then kept in the workspace, so later runs need neither it nor a network.
 */
public final class Libraries {
  private static final String COPY =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

  private Libraries() {}

  public static List<Path> resolve(Path root, List<String> coordinates) throws IOException {
    if (coordinates.isEmpty()) {
      return List.of();
    }
    Path all = OwnFolder.make(root, "libraries");
    Path folder = all.resolve(Hashes.of(String.join(" ", coordinates)).substring(0, 12));
    if (!Files.isDirectory(folder)) {
      Path draft = Files.createTempDirectory(all, "draft");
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
    artifact.add("version").append(inMavensForm(parts[2]));
    return artifact;
  }

  /** Gradle's "3.+" is the latest version that starts with 3, which Maven writes as a range. */
  private static String inMavensForm(String version) {
    return version
        .replaceFirst("^(.*)\\.\\+$", "[$1,$1.999999]")
        .replaceFirst("^(\\+|latest\\.release)$", "[0,)");
  }

  private static void download(List<String> coordinates, Path draft) throws IOException {
    System.err.println("aoc: getting " + String.join(", ", coordinates) + ", once...");
    Xml pom = named(new Xml("project"), "aoc:workspace:1");
    pom.add("modelVersion").append("4.0.0");
    Xml dependencies = pom.add("dependencies");
    coordinates.forEach(each -> named(dependencies.add("dependency"), each));
    Files.writeString(draft.resolve("pom.xml"), pom.toString());
    Maven.run(
        draft, COPY, "-DoutputDirectory=jars", "-DincludeScope=runtime", "-Dmdep.prependGroupId");
  }
}
