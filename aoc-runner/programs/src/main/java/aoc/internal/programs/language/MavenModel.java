package aoc.internal.programs.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.internal.core.workspace.Maven;
import aoc.internal.kit.Xml;
import aoc.internal.programs.SourceTree;
import aoc.internal.store.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The libraries of a Maven project, as Maven itself sees them: with what its parents, properties
 * and profiles add. Maven is shown copies of the POMs without their {@code <build>}, so it loads
 * nothing that the project chose. A build can do anything, a download of the inputs included.
 */
final class MavenModel {
  private static final String EFFECTIVE_POM =
      "org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom";

  private final SourceTree tree;

  /** The effective POMs of all the modules, by the file of the POM that Maven was started on. */
  private final Map<String, List<Xml>> asked = new HashMap<>();

  MavenModel(SourceTree tree) {
    this.tree = tree;
  }

  /** Those of the module that holds a source. A sibling module is compiled, and not downloaded. */
  List<String> libraries(String source) {
    Optional<String> pom = tree.nearest(source, "pom.xml");
    if (pom.isEmpty() || !tree.words(pom.get()).matches("(?s).*<(dependency|parent)>.*")) {
      return List.of();
    }
    String name = read(pom.get()).map(own -> own.textOf("artifactId")).orElse("");
    // From the top down, since only a POM that lists the modules knows of the siblings.
    for (String start : pomsAbove(source)) {
      List<Xml> modules = asked.computeIfAbsent(start, this::ask);
      Optional<Xml> own =
          modules.stream().filter(each -> each.textOf("artifactId").equals(name)).findFirst();
      if (own.isPresent()) {
        return librariesOf(own.get(), modules).toList();
      }
    }
    return List.of();
  }

  private List<String> pomsAbove(String source) {
    return tree.all().stream()
        .filter(file -> ("/" + file).endsWith("/pom.xml"))
        .filter(pom -> source.startsWith(pom.substring(0, pom.length() - "pom.xml".length())))
        .sorted(Comparator.comparing(String::length))
        .toList();
  }

  /** Maven has refused modules that need each other, so this ends. */
  private static Stream<String> librariesOf(Xml module, List<Xml> modules) {
    return module
        .all("dependencies")
        .flatMap(list -> list.all("dependency"))
        .filter(each -> !each.textOf("scope").matches("test|system"))
        .flatMap(
            each ->
                modules.stream()
                    .filter(sibling -> nameOf(sibling).equals(nameOf(each)))
                    .findFirst()
                    .map(sibling -> librariesOf(sibling, modules))
                    .orElseGet(() -> Stream.of(nameOf(each) + ":" + each.textOf("version"))));
  }

  private static String nameOf(Xml artifact) {
    return artifact.textOf("groupId") + ":" + artifact.textOf("artifactId");
  }

  private List<Xml> ask(String pom) {
    try {
      Path copy = Files.createTempDirectory("aoc-poms-");
      try {
        copyPoms(copy);
        Path answer = copy.resolve("effective.xml");
        Maven.run(copy, "-f", pom, EFFECTIVE_POM, "-Doutput=" + answer);
        Xml model = Xml.parse(Files.readAllBytes(answer));
        return model.name().equals("projects") ? model.all("project").toList() : List.of(model);
      } finally {
        FileTrees.delete(copy);
      }
    } catch (IOException e) {
      System.err.println("aoc: going on without the libraries of " + pom + ": " + e.getMessage());
      return List.of();
    }
  }

  private void copyPoms(Path folder) throws IOException {
    for (String file : tree.all()) {
      Optional<Xml> pom = ("/" + file).endsWith("/pom.xml") ? read(file) : Optional.empty();
      if (pom.isPresent()) {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), withoutBuild(pom.get()).toString());
      }
    }
  }

  /** A packaging other than "pom" may be one that only a plugin of the build defines. */
  private static Xml withoutBuild(Xml element) {
    element
        .children()
        .removeIf(
            child ->
                child.name().equals("build")
                    || (child.name().equals("packaging")
                        && !child.text().toString().contains("pom")));
    element.attributes().clear();
    element.children().forEach(MavenModel::withoutBuild);
    return element;
  }

  private Optional<Xml> read(String pom) {
    try {
      return Optional.of(Xml.parse(tree.text(pom).getBytes(ISO_8859_1)));
    } catch (IOException malformed) {
      return Optional.empty(); // It is then missing from the copy, which Maven will say.
    }
  }
}
