package aoc.api;

/**
 * The blank lines above a text and the indent to its left, which {@link Input#trimmed} cuts off.
 */
final class Margin {
  static final Margin NONE = new Margin(0, 0);

  private final int top;
  private final int left;

  private Margin(int top, int left) {
    this.top = top;
    this.left = left;
  }

  /**
   * False if a canonical text has nothing to trim, as most have not; then it need not be copied.
   */
  static boolean mayBeIn(String text) {
    if (text.isEmpty() || text.charAt(0) == '\n' || isSpace(text.charAt(0))) {
      return true;
    }
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      if (isSpace(text.charAt(end - 1))) {
        return true;
      }
    }
    return false;
  }

  /** Measures a text's margin. */
  static Margin of(String text) {
    int top = 0;
    String first = "";
    int left = Integer.MAX_VALUE;
    for (String line : text.split("\n", -1)) {
      if (endOf(line) == 0) {
        top += first.isEmpty() ? 1 : 0;
        continue;
      }
      first = first.isEmpty() ? line : first;
      int shared = 0;
      while (shared < left
          && isSpace(line.charAt(shared))
          && line.charAt(shared) == first.charAt(shared)) {
        shared++;
      }
      left = shared;
    }
    return first.isEmpty() ? NONE : new Margin(top, left);
  }

  /** The canonical text that is left without this margin and the spaces at the ends of lines. */
  String removeFrom(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    String[] lines = text.split("\n", -1);
    for (int i = top; i < lines.length; i++) {
      int end = endOf(lines[i]);
      kept.append(lines[i], Math.min(left, end), end).append('\n');
    }
    return CanonicalText.normalise(kept.toString());
  }

  Margin plus(Margin other) {
    return new Margin(top + other.top, left + other.left);
  }

  /** The line at an index of the trimmed text, at its place in the file. */
  Line place(String line, int index) {
    return new Line(line, top + index + 1, line.isEmpty() ? 1 : left + 1);
  }

  private static int endOf(String line) {
    int end = line.length();
    while (end > 0 && isSpace(line.charAt(end - 1))) {
      end--;
    }
    return end;
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }
}
