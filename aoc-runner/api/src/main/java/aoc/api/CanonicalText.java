package aoc.api;

/** The one form of a text that solvers and hashes see, whatever editor it has been through. */
final class CanonicalText {
  private CanonicalText() {}

  /** No byte-order mark, LF line ends, no empty lines at the end, and one final newline. */
  static String normalise(String text) {
    String result = text.startsWith("\uFEFF") ? text.substring(1) : text;
    if (result.indexOf('\r') >= 0) {
      result = result.replace("\r\n", "\n").replace('\r', '\n');
    }
    int end = result.length();
    while (end > 0 && result.charAt(end - 1) == '\n') {
      end--;
    }
    if (end == 0) {
      return "";
    }
    return end < result.length() ? result.substring(0, end + 1) : result + "\n";
  }
}
