package aoc.internal.programs.adopt;

import static java.util.stream.Collectors.joining;

import aoc.internal.programs.Placeholders;
import aoc.internal.programs.Setting;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the value of a setting that serves the most parts. For "day03.py" on day 3 and "day12.py"
 * on day 12, that is <code>day{dd}.py</code>.
 */
final class CommonValue {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Each number in a value multiplies the ways to write it, so only this many are tried. */
  private static final int MOST_CHOICES = 64;

  private CommonValue() {}

  /** The best value for the findings; {@code inherited} unless another serves more of them. */
  static Object of(Setting setting, List<Finding> findings, Object inherited) {
    Object best = inherited;
    long most = served(setting, findings, inherited);
    Set<Object> candidates = new LinkedHashSet<>();
    findings.forEach(
        finding -> candidates.addAll(templates(valueOf(setting, finding), placeholders(finding))));
    for (Object candidate : candidates) {
      long count = served(setting, findings, candidate);
      if (count > most) {
        best = candidate;
        most = count;
      }
    }
    return best;
  }

  static long served(Setting setting, List<Finding> findings, Object template) {
    return findings.stream()
        .filter(
            finding ->
                Placeholders.fillAll(template, placeholders(finding))
                    .equals(valueOf(setting, finding)))
        .count();
  }

  private static Object valueOf(Setting setting, Finding finding) {
    return finding.recipe().orElseThrow().get(setting);
  }

  private static Map<String, String> placeholders(Finding finding) {
    return new TreeMap<>(Placeholders.of(finding.puzzle(), finding.part()));
  }

  /** The templates that give a value; those with fewer placeholders come first. */
  private static List<Object> templates(Object value, Map<String, String> placeholders) {
    if (value instanceof List<?> list) {
      return List.copyOf(
          combinations(list.stream().map(item -> templates(item, placeholders)).toList()));
    }
    if (!(value instanceof String text)) {
      return List.of(value);
    }
    List<List<Object>> pieces = new ArrayList<>();
    int end = 0;
    for (MatchResult number : NUMBER.matcher(text).results().toList()) {
      pieces.add(List.of(text.substring(end, number.start())));
      List<Object> choices = new ArrayList<>(List.of(number.group()));
      placeholders.forEach(
          (name, digits) -> {
            if (digits.equals(number.group()) && !name.equals("year")) {
              choices.add("{" + name + "}");
            }
          });
      pieces.add(choices);
      end = number.end();
    }
    pieces.add(List.of(text.substring(end)));
    Stream<String> mixed =
        combinations(pieces).stream()
            .map(chosen -> chosen.stream().map(Object::toString).collect(joining()));
    // A long text has more ways than are tried, but usually writes its day in one way throughout.
    Stream<String> uniform =
        Stream.of("day", "dd")
            .map(
                name ->
                    text.replaceAll(
                        "(?<!\\d)" + placeholders.get(name) + "(?!\\d)", "{" + name + "}"));
    return Stream.<Object>concat(mixed, uniform).distinct().toList();
  }

  private static List<List<Object>> combinations(List<List<Object>> choices) {
    List<List<Object>> all = List.of(List.of());
    for (List<Object> choice : choices) {
      List<List<Object>> before = all;
      all =
          choice.stream()
              .flatMap(
                  item ->
                      before.stream()
                          .map(start -> Stream.concat(start.stream(), Stream.of(item)).toList()))
              .limit(MOST_CHOICES)
              .toList();
    }
    return all;
  }
}
