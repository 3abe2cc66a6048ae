package aoc.internal.core.shrink;

import java.util.HashSet;
import java.util.Set;

/**
 * The ways in which an input's separators follow each other. A cut must bring in no new one, such
 * as a blank first line or two commas in a row: the bundled solver may shrug that off, and the
 * user's fail on it for another reason.
 */
record Punctuation(Set<String> pairs) {
  private static final String SEPARATORS = " \t\n,;:";

  static Punctuation of(String text) {
    Set<String> pairs = new HashSet<>();
    String marked = "\n" + text;
    for (int i = 1; i < marked.length(); i++) {
      if (SEPARATORS.indexOf(marked.charAt(i - 1)) >= 0
          && SEPARATORS.indexOf(marked.charAt(i)) >= 0) {
        pairs.add(marked.substring(i - 1, i + 1));
      }
    }
    if (text.startsWith("\n") || text.contains("\n\n\n")) {
      pairs.add("an empty paragraph");
    }
    return new Punctuation(pairs);
  }

  boolean allows(String text) {
    return pairs.containsAll(of(text).pairs);
  }
}
