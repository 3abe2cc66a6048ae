package aoc.internal.core.shrink;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a cut must keep of an input's look. The bundled solver may shrug off a blank first line or a
 * report of one number, and the user's then fail on it for another reason.
 *
 * @param pairs the ways in which separators follow each other, such as a comma and a space
 * @param fewestFields on any line that is not blank
 */
record Shape(Set<String> pairs, long fewestFields) {
  private static final String SEPARATORS = " \t\n,;:";
  private static final Pattern FIELD = Pattern.compile("[^" + SEPARATORS + "]+");

  /** Fewer lines than this show nothing about what every line must have. */
  private static final int FEWEST_RECORDS = 4;

  /** Lines that all have more fields than this are lists, which may be of any length. */
  private static final int LONGEST_RECORD = 25;

  static Shape of(String text) {
    List<Long> fields = fieldsOfEachLine(text);
    long fewest = fields.stream().min(Long::compare).orElse(0L);
    boolean areRecords = fields.size() >= FEWEST_RECORDS && fewest <= LONGEST_RECORD;
    return new Shape(pairsIn(text), areRecords ? fewest : 0);
  }

  boolean allows(String text) {
    return pairs.containsAll(pairsIn(text))
        && fieldsOfEachLine(text).stream().allMatch(fields -> fields >= fewestFields);
  }

  private static List<Long> fieldsOfEachLine(String text) {
    return text.lines()
        .filter(line -> !line.isBlank())
        .map(line -> FIELD.matcher(line).results().count())
        .toList();
  }

  private static Set<String> pairsIn(String text) {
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
    return pairs;
  }
}
