package aoc.internal.site.guess;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares the looks of two texts: "#..#" is like "##.", and "a => 12" is like "xyz => 7". */
final class Likeness {
  private static final int SAMPLE = 2000;

  private Likeness() {}

  /**
   * From 0 to 1: the share of the first text's neighbouring kinds of character that the second has
   * too.
   */
  static double of(String text, String model) {
    Set<String> own = pairs(text);
    Set<String> known = pairs(model);
    return own.stream().filter(known::contains).count() / (double) own.size();
  }

  private static Set<String> pairs(String text) {
    String sample =
        text.length() > 2 * SAMPLE
            ? text.substring(0, SAMPLE) + text.substring(text.length() - SAMPLE)
            : text;
    String kinds =
        ("\n" + sample.strip() + "\n")
            .replaceAll("[a-z]+", "a")
            .replaceAll("[A-Z]+", "A")
            .replaceAll("\\d+", "0");
    return IntStream.range(1, kinds.length())
        .mapToObj(end -> kinds.substring(end - 1, end + 1))
        .collect(Collectors.toSet());
  }
}
