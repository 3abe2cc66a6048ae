package aoc.internal.programs;

import aoc.internal.core.workspace.OwnSources;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The Java and Kotlin files of a tree: their packages, and which of them belong together. */
public final class JvmSources {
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
            : stem;
    return qualified(file, name);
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
