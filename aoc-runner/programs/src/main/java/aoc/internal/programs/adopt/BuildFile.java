package aoc.internal.programs.adopt;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import aoc.internal.programs.SourceTree;
import java.util.HashSet;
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

  /** The build files from the source's folder up to the root, where versions may be declared. */
  private final String text;

  private final String catalog;

  BuildFile(Repository repository, String source) {
    StringBuilder all = new StringBuilder();
    Set<String> seen = new HashSet<>();
    for (String path = source; !path.equals("."); path = SourceTree.folderOf(path)) {
      repository
          .nearest(path, "pom.xml", "build.gradle", "build.gradle.kts")
          .filter(seen::add)
          .ifPresent(file -> all.append(repository.code(file)).append('\n'));
    }
    text =
        all.toString().replaceAll("(?s)<!--.*?-->|<(build|exclusions|profiles)>.*?</\\1>", "")
            + repository.code("gradle.properties");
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
                                valueOf(requireNonNullElse(name.group(1), name.group(2)), text))))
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
    return Pattern.compile("(?s)<dependency>(.*?)</dependency>")
        .matcher(text)
        .results()
        .map(found -> found.group(1))
        .filter(each -> !valueOf("scope", each).matches("test|import|system"))
        .map(
            each ->
                valueOf("groupId", each)
                    + ":"
                    + valueOf("artifactId", each)
                    + ":"
                    + valueOf("version", each));
  }

  private Stream<String> ofGradle() {
    return GRADLE_LINE
        .matcher(text)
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

  /** The content of an XML element, or the value of an assignment; empty if there is neither. */
  private static String valueOf(String name, String source) {
    Matcher value =
        Pattern.compile(
                "(?:<%1$s>\\s*|\\b%1$s\\s*=\\s*['\"]?)([^\\s<'\"]+)".formatted(Pattern.quote(name)))
            .matcher(source);
    return value.find() ? value.group(1) : "";
  }
}
