package aoc.internal.core.workspace;

import static java.util.Objects.requireNonNull;

import aoc.internal.kit.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the workspace's own Java from that of programs, which have builds of their own. A file is
 * the workspace's if it uses aoc's API, or is used by such a file.
 */
public final class OwnSources {
  private static final Pattern PACKAGE =
      Pattern.compile(
          "(?m)^\\W{0,3}\\s*package\\s+([\\w.`]+)\\s*;?\\s*(//.*|import .*|public .*)?$");
  private static final Pattern OUR_API =
      Pattern.compile("\\baoc\\.(\\w+\\.)?(api|toolkit)\\.[A-Z*]");

  private OwnSources() {}

  public static boolean isWrittenForAoc(String source) {
    return OUR_API.matcher(source).find();
  }

  /** The package that a source declares, or nothing. */
  public static String packageIn(String source) {
    Matcher declaration = PACKAGE.matcher(source);
    return declaration.find() ? declaration.group(1).replace("`", "") : "";
  }

  static List<Path> among(List<Path> sources) throws IOException {
    Map<Path, String> others = new TreeMap<>();
    Map<Path, String> own = new TreeMap<>();
    for (Path file : sources) {
      String text = TextFile.toScan(Files.readAllBytes(file));
      (isWrittenForAoc(text) ? own : others).put(file, text);
    }
    Deque<Path> unread = new ArrayDeque<>(own.keySet());
    while (!unread.isEmpty()) {
      Path user = unread.remove();
      String text = requireNonNull(own.get(user));
      Set<String> words = Set.copyOf(List.of(text.split("\\W+", -1)));
      for (Path file : List.copyOf(others.keySet())) {
        String name = ("" + file.getFileName()).replace(".java", "");
        String source = requireNonNull(others.get(file));
        if (words.contains(name)
            && !user.endsWith(name + ".java")
            && canSee(text, packageIn(source))) {
          own.put(file, source);
          others.remove(file);
          unread.add(file);
        }
      }
    }
    return List.copyOf(own.keySet());
  }

  private static boolean canSee(String source, String otherPackage) {
    return packageIn(source).equals(otherPackage)
        || (!otherPackage.isEmpty() && source.contains(otherPackage + "."));
  }
}
