package aoc.internal.programs.language;

import aoc.internal.programs.SourceTree;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The packages of a JavaScript or TypeScript project. Their install scripts are never run. */
final class Npm {
  private static final Pattern IMPORT =
      Pattern.compile("(?:require\\(|from\\s|import\\s)\\s*['\"](@[\\w.-]+/[\\w.-]+|\\w[\\w.-]*)");

  private Npm() {}

  static List<String> install(String... more) {
    List<String> command =
        new ArrayList<>(List.of("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"));
    Collections.addAll(command, more);
    return command;
  }

  /** The command that gets them; empty if the day imports none, or they are installed. */
  static Optional<List<String>> installation(DayFile day, String entry) {
    SourceTree tree = day.tree();
    Optional<String> manifest = tree.nearest(entry, "package.json");
    String folder = SourceTree.folderOf(manifest.orElse(""));
    String all = manifest.map(tree::text).orElse("");
    String withoutTools = all.replaceFirst("(?s)\"devDependencies\"[^}]*", "");
    List<String> used =
        day.imports().of(List.of(day.path(), entry)).stream()
            .flatMap(source -> IMPORT.matcher(tree.code(source)).results())
            .map(found -> '"' + found.group(1) + "\":")
            .filter(all::contains)
            .toList();
    if (used.isEmpty() || Files.isDirectory(tree.root().resolve(folder).resolve("node_modules"))) {
      return Optional.empty();
    }
    List<String> command =
        used.stream().allMatch(withoutTools::contains) ? install("--omit=dev") : install();
    if (!folder.equals(".")) {
      command.add("--prefix=" + folder);
    }
    return Optional.of(command);
  }
}
