package aoc.internal.programs.adopt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import aoc.api.Part;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tomlj.Toml;

/**
 * Writes findings as {@code [[program]]} entries, one for each year. What most days share is said
 * once, and a day that differs gets a table of exceptions.
 */
final class ManifestText {
  static final String HEADER =
      """
      # This folder is an aoc workspace. docs/plugins.md explains the keys.

      # Hides the bundled solvers' answers to parts that you have not solved.
      spoilers = false
      """;

  private static final int WIDEST_LINE = 100;

  private final StringBuilder text = new StringBuilder();

  private ManifestText() {}

  static String entries(String engine, List<Finding> findings) {
    ManifestText manifest = new ManifestText();
    grouped(
            findings.stream().filter(Finding::isAdopted).toList(),
            finding -> finding.puzzle().year())
        .forEach((year, parts) -> manifest.entry(engine, year, parts));
    return manifest.text.toString();
  }

  private void entry(String engine, int year, List<Finding> findings) {
    Map<Integer, List<Finding>> days = grouped(findings, finding -> finding.puzzle().day());
    text.append("\n[[program]]\n");
    line("name", engine);
    line("year", year);
    line("days", List.copyOf(days.keySet()));
    line("sandbox", true);
    Map<Part, Recipe> usual = table(findings, Map.of());
    days.forEach(
        (day, parts) -> {
          int before = text.length();
          text.append("\n[program.except.").append(day).append("]\n");
          int empty = text.length();
          if (parts.size() < parts.get(0).puzzle().parts().size()) {
            line("parts", List.of(parts.get(0).part().number()));
          }
          table(parts, usual);
          text.setLength(text.length() == empty ? before : text.length());
        });
  }

  /** Writes what the findings need beyond what they inherit, and returns what then holds. */
  private Map<Part, Recipe> table(List<Finding> findings, Map<Part, Recipe> inherited) {
    Map<Part, List<Finding>> parts = grouped(findings, Finding::part);
    Map<Part, Recipe> result = new TreeMap<>();
    parts.keySet().forEach(part -> result.put(part, inherited.getOrDefault(part, Recipe.DEFAULT)));
    for (Setting setting : Setting.values()) {
      Map<Part, Object> changes = new TreeMap<>();
      long served = 0;
      for (Map.Entry<Part, List<Finding>> part : parts.entrySet()) {
        Object before = requireNonNull(result.get(part.getKey())).get(setting);
        Object best = CommonValue.of(setting, part.getValue(), before);
        served += CommonValue.served(setting, part.getValue(), best);
        if (!best.equals(before)) {
          changes.put(part.getKey(), best);
        }
      }
      Object shared = CommonValue.of(setting, findings, setting.byDefault());
      if (changes.size() == parts.size()
          && CommonValue.served(setting, findings, shared) == served) {
        line(setting.key(), inShortForm(setting, shared));
        changes.replaceAll((part, value) -> shared);
      } else {
        changes.forEach(
            (part, value) ->
                line("part" + part.number() + "." + setting.key(), inShortForm(setting, value)));
      }
      changes.forEach(
          (part, value) ->
              result.computeIfPresent(part, (key, recipe) -> recipe.with(setting, value)));
    }
    return result;
  }

  private static Object inShortForm(Setting setting, Object value) {
    return List.of(Setting.INPUT, Setting.CALL, Setting.BUILD).contains(setting)
            && value instanceof List<?> list
            && list.size() == 1
        ? list.get(0)
        : value;
  }

  private void line(String key, Object value) {
    String line = key + " = " + toml(value);
    if (line.length() > WIDEST_LINE
        && value instanceof List<?> list
        && !(list.get(0) instanceof Integer)) {
      line =
          list.stream()
              .map(item -> "  " + toml(item) + ",\n")
              .collect(joining("", key + " = [\n", "]"));
    }
    text.append(line).append('\n');
  }

  private static String toml(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(ManifestText::toml).collect(joining(", ", "[", "]"));
    }
    if (value instanceof String lines && lines.contains("\n") && !lines.contains("'''")) {
      return "'''\n" + lines + "'''";
    }
    return value instanceof String string
        ? "\"" + Toml.tomlEscape(string).toString().replace("\\'", "'") + "\""
        : value.toString();
  }

  private static <K extends Comparable<K>> Map<K, List<Finding>> grouped(
      List<Finding> findings, Function<Finding, K> key) {
    return findings.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
  }
}
