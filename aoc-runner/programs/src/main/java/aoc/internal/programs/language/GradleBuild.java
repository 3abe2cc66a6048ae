package aoc.internal.programs.language;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import aoc.internal.programs.SourceTree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The libraries that a Gradle project names. Its build is read and never run, since a build can do
 * anything, a download of the inputs included.
 */
final class GradleBuild {
  private static final Pattern GRADLE_LINE =
      Pattern.compile("(?m)\\b(?:implementation|api|compile|compileOnly|runtimeOnly)\\b[ (]+(.*)$");
  private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]+)['\"]");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([\\w.-]+)}|\\$(\\w+)");

  // The build files from the source's folder up to the root, where versions may be declared.
  private final StringBuilder gradle = new StringBuilder();
  private final String catalog;

  GradleBuild(SourceTree tree, String source) {
    Set<String> files = new LinkedHashSet<>();
    for (String path = source; !path.equals("."); path = SourceTree.folderOf(path)) {
      tree.nearest(path, "build.gradle", "build.gradle.kts").ifPresent(files::add);
    }
    files.add("gradle.properties");
    files.forEach(file -> gradle.append(tree.code(file)).append('\n'));
    catalog = tree.code("gradle/libs.versions.toml");
  }

  List<String> libraries() {
    return declared()
        .map(
            library ->
                VARIABLE
                    .matcher(library)
                    .replaceAll(
                        name ->
                            Matcher.quoteReplacement(
                                valueOf(requireNonNullElse(name.group(1), name.group(2)), gradle))))
        .toList();
  }

  private Stream<String> declared() {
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
