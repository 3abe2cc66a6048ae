package aoc.internal.programs.adopt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import aoc.internal.kit.Xml;
import aoc.internal.programs.SourceTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The libraries that a Maven or Gradle project names. Its build is read and never run, since a
 * build can do anything, a download of the inputs included.
 */
final class BuildFile {
  /** Lombok reaches into javac, so an old one fails on a new JDK. This one works up to JDK 25. */
  private static final String LOMBOK = "org.projectlombok:lombok:1.18.42";

  private static final Pattern COORDINATES = Pattern.compile("[\\w.-]+(:[\\w.+-]+){2}");
  private static final Pattern GRADLE_LINE =
      Pattern.compile("(?m)\\b(?:implementation|api|compile|compileOnly|runtimeOnly)\\b[ (]+(.*)$");
  private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]+)['\"]");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([\\w.-]+)}|\\$(\\w+)");

  // The build files from the source's folder up to the root, where versions may be declared.
  private final List<Xml> poms = new ArrayList<>();
  private final StringBuilder gradle = new StringBuilder();
  private final String catalog;

  BuildFile(Repository repository, String source) {
    Set<String> files = new LinkedHashSet<>();
    for (String path = source; !path.equals("."); path = SourceTree.folderOf(path)) {
      repository.nearest(path, "pom.xml", "build.gradle", "build.gradle.kts").ifPresent(files::add);
    }
    files.add("gradle.properties");
    for (String file : files) {
      try {
        if (file.endsWith(".xml")) {
          poms.add(Xml.parse(repository.tree().text(file).getBytes(ISO_8859_1)));
        } else {
          gradle.append(repository.code(file)).append('\n');
        }
      } catch (IOException malformed) {
        // A day that needs none of its libraries still runs, and javac names what the others miss.
      }
    }
    catalog = repository.code("gradle/libs.versions.toml");
  }

  List<String> libraries() {
    return Stream.concat(ofMaven(), ofGradle())
        .map(
            library ->
                VARIABLE
                    .matcher(library)
                    .replaceAll(
                        name ->
                            Matcher.quoteReplacement(
                                variable(requireNonNullElse(name.group(1), name.group(2))))))
        .filter(
            library ->
                COORDINATES.matcher(library).matches()
                    && !library.matches(
                        "org\\.projectlombok:.*|org\\.jetbrains\\.kotlin:kotlin-(stdlib|gradle).*"))
        .distinct()
        .toList();
  }

  List<String> librariesWithLombok() {
    return Stream.concat(libraries().stream(), Stream.of(LOMBOK)).toList();
  }

  private Stream<String> ofMaven() {
    return poms.stream()
        .flatMap(pom -> Stream.concat(Stream.of(pom), pom.all("dependencyManagement")))
        .flatMap(section -> section.all("dependencies"))
        .flatMap(list -> list.all("dependency"))
        .filter(each -> !each.textOf("scope").matches("test|import|system"))
        .map(
            each ->
                Stream.of("groupId", "artifactId", "version")
                    .map(each::textOf)
                    .collect(joining(":")));
  }

  private String variable(String name) {
    return poms.stream()
        .flatMap(pom -> pom.all("properties"))
        .map(properties -> properties.textOf(name))
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse(valueOf(name, gradle));
  }

  private Stream<String> ofGradle() {
    return GRADLE_LINE
        .matcher(gradle)
        .results()
        .map(found -> found.group(1))
        .map(line -> line.startsWith("libs.") ? fromCatalog(line) : quotedIn(line));
  }

  /** For "libs.commons.lang", the catalog has a line such as: commons-lang = { module = ... } */
  private String fromCatalog(String reference) {
    String alias =
        reference.substring("libs.".length()).replaceFirst("[^\\w.].*", "").replace(".", "[-_.]");
    Matcher line = Pattern.compile("(?m)^" + alias + "\\s*=(.*:.*|.*group.*)$").matcher(catalog);
    return !line.find()
        ? ""
        : quotedIn(
            Pattern.compile("version\\.ref\\s*=\\s*\"([^\"]+)\"")
                .matcher(line.group(1))
                .replaceAll(
                    name -> Matcher.quoteReplacement('"' + valueOf(name.group(1), catalog) + '"')));
  }

  private static String quotedIn(String line) {
    return QUOTED.matcher(line).results().map(found -> found.group(1)).collect(joining(":"));
  }

  /** The value of an assignment; empty if there is none. */
  private static String valueOf(String name, CharSequence source) {
    Matcher value =
        Pattern.compile("\\b" + Pattern.quote(name) + "\\s*=\\s*['\"]?([^\\s'\"]+)")
            .matcher(source);
    return value.find() ? value.group(1) : "";
  }
}
