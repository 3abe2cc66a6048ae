package aoc.internal.programs;

import aoc.api.Part;
import aoc.api.PuzzleId;
import java.util.List;
import java.util.Map;

/** Words in braces that stand for a value, as in <code>day{dd}.py</code>. */
public final class Placeholders {
  private Placeholders() {}

  public static Map<String, String> of(PuzzleId puzzle, Part part) {
    return Map.of(
        "year", "" + puzzle.year(),
        "day", "" + puzzle.day(),
        "dd", (puzzle.day() < 10 ? "0" : "") + puzzle.day(),
        "part", "" + part.number());
  }

  public static String fill(String template, Map<String, String> values) {
    String text = template;
    for (Map.Entry<String, String> each : values.entrySet()) {
      text = text.replace("{" + each.getKey() + "}", each.getValue());
    }
    return text;
  }

  /** Fills a string, or every string in a list. Anything else comes back as it is. */
  public static Object fillAll(Object template, Map<String, String> values) {
    if (template instanceof List<?> list) {
      return list.stream().map(item -> fillAll(item, values)).toList();
    }
    return template instanceof String text ? fill(text, values) : template;
  }
}
