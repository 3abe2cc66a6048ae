package aoc.internal.programs;

import static java.util.stream.Collectors.joining;

import aoc.api.Part;
import aoc.internal.kit.LetterArt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where an answer stands in a program's output. The pattern <code>Part 1: {} in ...</code> fits the
 * line "Part 1: 439 in 12 ms", and picks 439.
 *
 * @param text a whole line, in which <code>{}</code> is the answer, {@code *} is any word, and
 *     {@code ...} at either end is anything. Or {@link #PICTURE}, or empty for any line.
 * @param line which of the lines that fit: 1 is the first, and -1 the last
 */
public record AnswerPattern(String text, int line) {
  public static final String HOLE = "{}";
  public static final String PICTURE = "{picture}";
  public static final String ANYTHING = "...";

  /** Longer lines are tracing, and could take a pattern very long to rule out. */
  public static final int LONGEST_LINE = 400;

  private static final Pattern PIECE = Pattern.compile("^\\.{3} *| *\\.{3}$|\\{}|\\*+|\\s+|.");
  private static final List<Integer> FONT_HEIGHTS = List.of(10, 6);

  public static boolean isWellFormed(String text) {
    return text.isEmpty()
        || text.equals(PICTURE)
        || (text.contains(HOLE) && text.indexOf(HOLE) == text.lastIndexOf(HOLE));
  }

  /**
   * The answer, if it is there. Part 1's may be taken from a run that failed later on, provided
   * that the missing lines cannot have moved it. So may part 2's, if the failure was a
   * connection's: that is how a day ends which submits its answers from a sandbox.
   */
  public Optional<String> pick(Printed printed, Part part) {
    boolean staysInPlace = line > 0 || (line == -1 && isLabelled());
    if (!printed.succeeded()
        && !(staysInPlace && (part == Part.ONE || printed.complaintOfNetwork().isPresent()))) {
      return Optional.empty();
    }
    List<String> found = all(printed);
    int index = line > 0 ? line - 1 : found.size() + line;
    return index >= 0 && index < found.size() ? Optional.of(found.get(index)) : Optional.empty();
  }

  /**
   * What stands in the hole of each line that fits. Loggers write to stderr, so it comes second.
   */
  public List<String> all(Printed printed) {
    List<String> found = all(printed.out());
    return found.isEmpty() && isLabelled() ? all(printed.err()) : found;
  }

  private List<String> all(List<String> lines) {
    if (text.equals(PICTURE)) {
      return pictures(lines);
    }
    if (text.isEmpty()) {
      return linesAndPictures(lines);
    }
    Pattern regex = regex();
    return lines.stream()
        .map(String::strip)
        .filter(each -> each.length() <= LONGEST_LINE)
        .map(regex::matcher)
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .toList();
  }

  /** Whether words of its own tell this line from others. */
  public boolean isLabelled() {
    return !text.equals(PICTURE) && text.chars().anyMatch(Character::isLetter);
  }

  private Pattern regex() {
    String stripped = text.strip();
    return Pattern.compile(
        PIECE
            .matcher(stripped)
            .results()
            .map(piece -> regexOf(piece.group(), piece.start()))
            .collect(joining()));
  }

  private static String regexOf(String piece, int position) {
    if (piece.contains(ANYTHING)) {
      return position == 0 ? "(?:.*\\W)?" : "(?:\\s.*)?";
    }
    if (piece.equals(HOLE)) {
      return "(\\S+?)";
    }
    return piece.startsWith("*") ? "\\S+?" : piece.isBlank() ? "\\s+" : Pattern.quote(piece);
  }

  /**
   * Every line that is not blank. The last two may be answers, so a picture there counts as one.
   */
  static List<String> linesAndPictures(List<String> lines) {
    List<String> all = new ArrayList<>(lines.stream().filter(each -> !each.isBlank()).toList());
    for (int after = 0; after < 2 && after < all.size(); after++) {
      int end = all.size() - after;
      List<String> rows = all.subList(end - LetterArt.rowsAtEnd(all.subList(0, end)), end);
      String joined = String.join("\n", rows);
      rows.clear();
      rows.add(joined);
    }
    return all;
  }

  private static List<String> pictures(List<String> lines) {
    List<String> rows =
        lines.stream()
            .filter(row -> !row.isBlank())
            .map(row -> row.replaceAll("[\\[\\]',]", "")) // A row may be printed as a list.
            .toList();
    List<String> letters = new ArrayList<>();
    int run = 0;
    for (int end = 1; end <= rows.size(); end++) {
      run = rows.get(end - 1).codePoints().distinct().limit(4).count() < 4 ? run + 1 : 0;
      for (int height : FONT_HEIGHTS) {
        if (run >= height) {
          String read = LetterArt.read(String.join("\n", rows.subList(end - height, end)));
          if (read.indexOf('\n') < 0) {
            letters.add(read);
            run = 0;
          }
        }
      }
    }
    return letters;
  }
}
