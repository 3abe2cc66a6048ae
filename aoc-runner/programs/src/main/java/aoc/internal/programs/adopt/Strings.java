package aoc.internal.programs.adopt;

import static java.util.Objects.requireNonNullElse;

import aoc.internal.programs.SourceTree;
import aoc.internal.programs.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The strings of a program, with their pieces put together. Where {@code FOLDER = "data/"}, the
 * code {@code FOLDER + "day" + n + ".txt"} gives <code>data/day{}.txt</code>.
 */
final class Strings {
  private static final Pattern STRING =
      Pattern.compile("\"([^\"\\n]{1,150})\"|'([^'\\n]{2,150})'|`([^`\\n]{1,150})`");
  private static final Pattern WRAPPED =
      Pattern.compile("(?:std::string|String::from)\\((\"[^\"\\n]*\")\\)");

  /** A name for a string that holds a folder: a constant, or a function that only returns it. */
  private static final Pattern FOLDER_CONSTANT =
      Pattern.compile("\\b(\\w+)(?:\\s*:?=|(\\(\\))\\s*\\{\\s*return)\\s*(\"[^\"\\n]*/\")");

  private static final Pattern BLOCK_COMMENT = Pattern.compile("(?s)(?<=\\s)/\\*.*?\\*/");
  private static final Pattern SEAM = Pattern.compile("\"\\s*(?:\\+|<<)\\s*\"");

  /** What joins two pieces of a name, as in "day" + n + ".txt". */
  private static final Pattern JOINT =
      Pattern.compile("[\"']\\s*(?:\\+|<<)[^\"';\\n]{1,60}(?:\\+|<<)\\s*[\"']");

  private static final Pattern OPEN_END = Pattern.compile("([\"'])\\s*(?:\\+|<<)\\s*\\w");

  private Strings() {}

  /** An absolute path into the tree starts with {@link Stage#ROOT_MARK}. */
  static List<String> in(SourceTree tree, List<String> sources) {
    String root = Stage.ROOT_MARK.replace("/", "");
    Map<String, String> folders = new HashMap<>();
    for (String source : sources) {
      FOLDER_CONSTANT
          .matcher(
              tree.redirected(
                  unwrapped(BLOCK_COMMENT.matcher(tree.words(source)).replaceAll("")), root))
          .results()
          .forEach(
              found ->
                  folders.putIfAbsent(
                      found.group(1) + requireNonNullElse(found.group(2), ""), found.group(3)));
    }
    return sources.stream()
        .map(source -> tree.redirected(unwrapped(tree.code(source)), root))
        .flatMap(code -> Stream.of(code, withValues(code, folders)).distinct())
        .flatMap(Strings::in)
        .distinct()
        .toList();
  }

  private static String unwrapped(String code) {
    return WRAPPED.matcher(code).replaceAll("$1");
  }

  private static String withValues(String code, Map<String, String> constants) {
    String text = code;
    for (Map.Entry<String, String> each : constants.entrySet()) {
      text =
          text.replaceAll(
              "\\b" + Pattern.quote(each.getKey()) + "(?=\\s*\\+)",
              Matcher.quoteReplacement(each.getValue()));
    }
    return text;
  }

  private static Stream<String> in(String code) {
    String whole = SEAM.matcher(code).replaceAll("");
    String joined = OPEN_END.matcher(JOINT.matcher(whole).replaceAll("{}")).replaceAll("{}$1 ");
    return STRING
        .matcher(joined)
        .results()
        .map(found -> found.group().substring(1, found.group().length() - 1));
  }
}
