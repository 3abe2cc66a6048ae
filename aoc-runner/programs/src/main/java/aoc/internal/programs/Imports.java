package aoc.internal.programs;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the sources that a source may use, in any language, and errs towards too many. To use
 * {@code util/web.py}, code has to say "web", or else "util", as Go and Kotlin do. In those two,
 * and in C, a file also uses the others in its folder without a word.
 */
public final class Imports {
  private static final Pattern SEES_ITS_FOLDER = Pattern.compile(".*\\.(go|kt|c|cc|cpp|cxx)");
  private static final Pattern IS_A_PROGRAM =
      Pattern.compile("\\b(void|fun|func|fn|int)\\s+main\\s*\\(");
  private static final Pattern STANDS_FOR_ITS_FOLDER =
      Pattern.compile(".*\\.(go|kt)|(.*/)?(__init__|index|mod)\\.\\w+");

  private final SourceTree tree;
  private final Map<String, List<String>> direct = new HashMap<>();

  public Imports(SourceTree tree) {
    this.tree = tree;
  }

  /** The files themselves, what they use, what that uses, and so on. */
  public Set<String> of(Collection<String> files) {
    Set<String> reached = new LinkedHashSet<>(files);
    Deque<String> unread = new ArrayDeque<>(reached);
    while (!unread.isEmpty()) {
      direct.computeIfAbsent(unread.remove(), this::usedBy).stream()
          .filter(reached::add)
          .forEach(unread::add);
    }
    return reached;
  }

  private List<String> usedBy(String file) {
    Set<String> words = new HashSet<>(List.of(tree.code(file).split("\\W+", -1)));
    return tree.visible().stream()
        .filter(other -> familyOf(other).equals(familyOf(file)) && mayUse(file, words, other))
        .toList();
  }

  private boolean mayUse(String file, Set<String> words, String other) {
    if (IS_A_PROGRAM.matcher(tree.code(other)).find()) {
      // Every program says "main" and its own name, without meaning another's file.
      return !List.of("main", SourceTree.stemOf(file)).contains(SourceTree.stemOf(other))
          && says(words, other);
    }
    String folder = SourceTree.folderOf(other);
    if (folder.equals(SourceTree.folderOf(file)) && SEES_ITS_FOLDER.matcher(file).matches()) {
      return true;
    }
    // A Rust crate's library goes by the name of the crate.
    return says(words, other)
        || (STANDS_FOR_ITS_FOLDER.matcher(other).matches() && says(words, folder))
        || other.equals(tree.nearest(file, "src/lib.rs").orElse(""));
  }

  private static boolean says(Set<String> words, String path) {
    return words.containsAll(List.of(SourceTree.stemOf(path).split("\\W+", -1)));
  }

  /** Files of one family can use each other. */
  private static String familyOf(String file) {
    String extension = file.substring(file.lastIndexOf('.') + 1);
    return extension
        .replaceFirst("^kt$", "java")
        .replaceFirst("^[mc]?[jt]s$", "js")
        .replaceFirst("^[ch](c|h|pp|xx)?$", "c");
  }
}
