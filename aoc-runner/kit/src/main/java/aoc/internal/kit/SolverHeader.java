package aoc.internal.kit;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The class comment of a bundled solver, in the form that {@code puzzles/years/README.md} gives. It
 * is cut at its headings, and Javadoc's own tags become HTML; the HTML is left to the caller.
 *
 * @param parts the hints of each part, in their order
 */
public record SolverHeader(String title, List<String> techniques, List<Section> parts) {
  /** The two hints of one part, as HTML. */
  public record Section(String question, String idea) {}

  private static final Pattern COMMENT = Pattern.compile("(?ms)^/\\*\\*(.*?)\\*/");
  private static final Pattern OPENING =
      Pattern.compile("Day \\d+: (.+?)\\.? <p>Techniques: ([^<]+)\\.");
  private static final Pattern SECTION =
      Pattern.compile("(?s)Part (\\d)</h2>\\s*<p><i>(.+?)</i>\n\n(.+)");
  private static final Pattern INLINE_TAG = Pattern.compile("\\{@(code|literal)\\s");
  private static final Map<Character, Integer> DEPTHS = Map.of('{', 1, '}', -1);

  /**
   * Reads the header of a Java source.
   *
   * @throws IllegalArgumentException if it is not in that form, saying what is missing
   */
  public static SolverHeader of(String source) {
    Matcher comment = COMMENT.matcher(source.replace("\r\n", "\n"));
    require(comment.find(), "a class comment");
    String[] pieces = html(comment.group(1).replaceAll("(?m)^ \\* ?", "")).split("<h2>", -1);
    Matcher opening = OPENING.matcher(pieces[0].strip().replaceAll("\\s+", " "));
    require(opening.matches(), "\"Day N: Title.\" and \"<p>Techniques: one, two.\" at the top");
    int parts = pieces.length - (pieces[pieces.length - 1].startsWith("The code</h2>") ? 2 : 1);
    Section[] sections = new Section[parts];
    for (int part = 1; part <= parts; part++) {
      Matcher section = SECTION.matcher(pieces[part].strip());
      require(
          section.matches() && section.group(1).equals("" + part),
          "<h2>Part " + part + "</h2>, a paragraph in italics, and then the idea");
      sections[part - 1] = new Section(section.group(2), section.group(3));
    }
    return new SolverHeader(
        opening.group(1), List.of(opening.group(2).split(", ", -1)), List.of(sections));
  }

  /** Replaces the tags {@code code} and {@code literal}, inside which braces come in pairs. */
  private static String html(String javadoc) {
    StringBuilder html = new StringBuilder();
    Matcher tag = INLINE_TAG.matcher(javadoc);
    int done = 0;
    while (tag.find(done)) {
      int end = closingBrace(javadoc, tag.end());
      String text = javadoc.substring(tag.end(), end).replace("&", "&amp;").replace("<", "&lt;");
      html.append(javadoc, done, tag.start());
      if (tag.group(1).equals("literal") || javadoc.startsWith("<pre>", tag.start() - 5)) {
        html.append(text);
      } else {
        html.append("<code>").append(text.replaceAll("\\s*\n\\s*", " ")).append("</code>");
      }
      done = end + 1;
    }
    return html.append(javadoc, done, javadoc.length()).toString();
  }

  private static int closingBrace(String text, int from) {
    int at = from - 1;
    for (int depth = 1; depth > 0; depth += DEPTHS.getOrDefault(text.charAt(at), 0)) {
      require(++at < text.length(), "a closing brace");
    }
    return at;
  }

  private static void require(boolean found, String what) {
    if (!found) {
      throw new IllegalArgumentException("the header needs " + what);
    }
  }
}
