package aoc.internal.programs;

import aoc.internal.core.workspace.OwnSources;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The Java and Kotlin files of a tree: their packages, and which of them belong together. */
public final class JvmSources {
  private static final Pattern TOP_LEVEL_TYPE =
      Pattern.compile("(?m)^(?:(?:public|final|abstract) )*(?:class|record|enum|interface) (\\w+)");
  private static final Pattern TOP_LEVEL_MAIN = Pattern.compile("(?m)^(\\w+ )*void main\\(");

  private final SourceTree tree;
  private final Map<String, String> roots = new TreeMap<>();

  public JvmSources(SourceTree tree) {
    this.tree = tree;
    for (String file : tree.visible()) {
      if (file.matches(".*\\.(java|kt)")
          && !file.matches("(.*/)?(src/test/.*|module-info\\.java)")
          && !OwnSources.isWrittenForAoc(tree.words(file))) {
        String folder = "/" + SourceTree.folderOf(file);
        String suffix = "/" + packageOf(file).replace('.', '/');
        String root =
            folder.endsWith(suffix)
                ? folder.substring(0, folder.length() - suffix.length())
                : folder;
        roots.put(file, root.isEmpty() ? "." : root.substring(1));
      }
    }
  }

  /** The class that holds a file's {@code main}, if it has one. */
  public String classOf(String file) {
    String stem = SourceTree.stemOf(file);
    String name =
        file.endsWith(".kt")
            ? stem.substring(0, 1).toUpperCase(Locale.ROOT) + stem.substring(1) + "Kt"
            : javaClassIn(file);
    return qualified(file, name);
  }

  /**
   * The launcher runs a "day01.java" that holds {@code public class Sonar}, but javac wants that in
   * a "Sonar.java". It gets one in a folder of its own, since other days may use the name too.
   */
  String nameForCompiler(String file) {
    return file.endsWith(".kt") || javaClassIn(file).equals(SourceTree.stemOf(file))
        ? file
        : ".renamed/" + file + "/" + javaClassIn(file) + ".java";
  }

  /** Its public class; or else the one that it is named after, or its first. */
  private String javaClassIn(String file) {
    String stem = SourceTree.stemOf(file);
    List<MatchResult> declared = TOP_LEVEL_TYPE.matcher(tree.code(file)).results().toList();
    boolean isUnnamed = TOP_LEVEL_MAIN.matcher(tree.code(file)).find();
    return isUnnamed
            || tree.code(file)
                .matches(
                    "(?s).*\\b(class|record|enum|interface)\\s+" + Pattern.quote(stem) + "\\b.*")
        ? stem
        : declared.stream()
            .min(Comparator.comparing(type -> !type.group().startsWith("public")))
            .map(type -> type.group(1))
            .orElse(stem);
  }

  public String qualified(String file, String simpleName) {
    return packageOf(file).isEmpty() ? simpleName : packageOf(file) + "." + simpleName;
  }

  Set<String> files() {
    return roots.keySet();
  }

  /** The folder from which a file's package is counted: "src" for "src/day1/Main.java". */
  String rootOf(String file) {
    return roots.getOrDefault(file, SourceTree.folderOf(file));
  }

  private String packageOf(String file) {
    return OwnSources.packageIn(tree.words(file));
  }
}
