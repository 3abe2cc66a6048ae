package aoc.internal.programs;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The absolute paths in a source that lead into its own workspace. If the workspace is {@code
 * /home/me/aoc}, then {@code "/home/me/aoc/day1/input.txt"} is one.
 *
 * <p>The workspace may have moved since, say to a CI machine. So a string that names a home's
 * folder which does not exist is taken for an old path, as long as what follows fits the workspace.
 */
public final class AbsolutePaths {
  /** Between two names. In a string, Windows's is usually doubled. */
  private static final String SLASH = "[/\\\\]+";

  private static final Pattern IN_A_HOME =
      Pattern.compile("(?<=[\"'`])(?:/home|/Users|[A-Za-z]:)(?:" + SLASH + "[\\w .@-]+)+");

  private static final Pattern ANYWHERE =
      Pattern.compile(
          "(?<=[\"'`])(/(?!dev/|proc/)\\w+/|[A-Za-z]:" + SLASH + "(?=\\w\\w))[^\"'`\\n]*");

  private final SourceTree tree;
  private final Pattern ownRoot;

  AbsolutePaths(SourceTree tree) {
    this.tree = tree;
    String spellings =
        Stream.of(tree.root(), real(tree.root()))
            .map(
                root ->
                    Stream.of(root.toString().split(SLASH, -1))
                        .map(Pattern::quote)
                        .collect(joining(SLASH)))
            .collect(joining("|"));
    ownRoot = Pattern.compile("(?<![\\w.-])(?:" + spellings + ")(?=[/\\\\\"'`])");
  }

  /** The text with another folder in place of the workspace. */
  String redirected(String text, String folder) {
    String target = folder.replace('\\', '/');
    String moved =
        IN_A_HOME
            .matcher(text)
            .replaceAll(
                path ->
                    Matcher.quoteReplacement(
                        afterOldRoot(path.group())
                            .map(rest -> target + rest)
                            .orElse(path.group())));
    return ownRoot.matcher(moved).replaceAll(Matcher.quoteReplacement(target));
  }

  /**
   * The paths that are still absolute in a text that was {@link #redirected}. One whose first
   * folder does not exist is something else, such as the end of a path: {@code folder +
   * "/data/1.txt"}.
   */
  public static Stream<MatchResult> leadingOutside(String text) {
    return ANYWHERE.matcher(text).results().filter(path -> new File(path.group(1)).isDirectory());
  }

  /** For "/Users/me/aoc/day1/in.txt", "/day1/in.txt" if the workspace has a folder "day1". */
  private Optional<String> afterOldRoot(String path) {
    List<String> names = List.of(path.split(SLASH, -1));
    for (int start = 3; start <= names.size(); start++) {
      boolean endsRoot =
          names.get(start - 1).equals("" + tree.root().getFileName())
              || (start < names.size() && Files.exists(tree.root().resolve(names.get(start))));
      if (endsRoot && !new File(String.join("/", names.subList(0, start))).exists()) {
        return Optional.of(names.stream().skip(start).map(name -> "/" + name).collect(joining()));
      }
    }
    return Optional.empty();
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      return folder;
    }
  }
}
