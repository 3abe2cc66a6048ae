package aoc.internal.programs;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a build needs besides the copies of the user's, by their paths. */
public final class Additions {
  private static final Pattern EMBEDDED =
      Pattern.compile(
          "include_(?:str|bytes)!\\s*\\(\\s*\"([^\"]+)\"|//go:embed +\"?(?:all:)?([^\\s\"]+)");
  private static final Pattern EMBEDS = Pattern.compile("include_(str|bytes)!|//go:embed");
  private static final Pattern MAIN = Pattern.compile("\\b(fn|func|int)(\\s+)main\\b");

  private Additions() {}

  /** Whether a source has the compiler put a file's text into the program. */
  public static boolean embedsFiles(String source) {
    return EMBEDS.matcher(source).find();
  }

  /** The files that a source is known to embed. */
  public static List<String> embeddedBy(SourceTree tree, String source) {
    return EMBEDDED
        .matcher(tree.words(source))
        .results()
        .map(found -> requireNonNullElse(found.group(1), found.group(2)).replace("*", "any"))
        .filter(name -> name.matches("[\\w. /-]+") && !name.startsWith("/"))
        .map(name -> SourceTree.resolve(SourceTree.folderOf(source), name))
        .toList();
  }

  static Map<String, String> of(SourceTree tree, Recipe recipe, List<String> copied) {
    Map<String, String> additions = new TreeMap<>();
    standIns(tree, copied).forEach(file -> additions.put(file, ""));
    String file = recipe.text(Setting.DRIVER_FILE);
    if (!recipe.text(Setting.DRIVER).isEmpty()) {
      String own = MAIN.matcher(tree.words(file)).replaceAll("$1$2former_main");
      additions.put(file, own + "\n" + recipe.text(Setting.DRIVER));
    }
    return additions;
  }

  /**
   * A program that embeds the inputs of all days compiles only if they are all there. None is in a
   * copy, so empty files stand in for them, and for any other that a macro might name.
   */
  private static List<String> standIns(SourceTree tree, List<String> copied) {
    List<String> embedding =
        copied.stream()
            .filter(file -> file.matches(".*\\.(rs|go)") && embedsFiles(tree.words(file)))
            .toList();
    if (embedding.isEmpty()) {
      return List.of();
    }
    Set<String> present = Set.copyOf(copied);
    return Stream.concat(
            embedding.stream().flatMap(source -> embeddedBy(tree, source).stream()),
            tree.all().stream().filter(file -> file.matches(".*\\.(txt|in|input|md)|(.*/)?[^.]+")))
        .filter(file -> !present.contains(file) && RecipeTables.isInside(file))
        .filter(file -> !Files.isDirectory(tree.root().resolve(file)))
        .toList();
  }
}
