package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import aoc.internal.core.program.JvmSources;
import aoc.internal.core.program.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Tells the workspace's own Java from that of programs, which have builds of their own. A file is
 * the workspace's if it uses aoc's API, or is used by such a file.
 */
final class OwnSources {
  private OwnSources() {}

  static List<Path> among(List<Path> sources) throws IOException {
    Map<Path, String> others = new TreeMap<>();
    Map<Path, String> own = new TreeMap<>();
    for (Path file : sources) {
      String text = Files.readString(file, ISO_8859_1);
      (JvmSources.isWrittenForAoc(text) ? own : others).put(file, text);
    }
    Deque<Path> unread = new ArrayDeque<>(own.keySet());
    while (!unread.isEmpty()) {
      Path user = unread.remove();
      String text = requireNonNull(own.get(user));
      Set<String> words = Set.copyOf(List.of(text.split("\\W+", -1)));
      for (Path file : List.copyOf(others.keySet())) {
        String name = SourceTree.stemOf("" + file.getFileName());
        String source = requireNonNull(others.get(file));
        if (words.contains(name)
            && !user.endsWith(name + ".java")
            && canSee(text, JvmSources.packageIn(source))) {
          own.put(file, source);
          others.remove(file);
          unread.add(file);
        }
      }
    }
    return List.copyOf(own.keySet());
  }

  private static boolean canSee(String source, String otherPackage) {
    return JvmSources.packageIn(source).equals(otherPackage)
        || (!otherPackage.isEmpty() && source.contains(otherPackage + "."));
  }
}
