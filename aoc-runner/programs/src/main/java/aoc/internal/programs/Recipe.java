package aoc.internal.programs;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * How one part of one day is built, started, fed and read.
 *
 * @param values the settings that are not at their defaults
 */
public record Recipe(Map<Setting, Object> values) {
  public static final Recipe DEFAULT = new Recipe(Map.of());

  public Recipe with(Setting setting, Object value) {
    Map<Setting, Object> changed = new EnumMap<>(Setting.class);
    changed.putAll(values);
    changed.put(setting, value);
    changed.remove(setting, setting.byDefault());
    return new Recipe(changed);
  }

  public Object get(Setting setting) {
    return values.getOrDefault(setting, setting.byDefault());
  }

  public String text(Setting setting) {
    return (String) get(setting);
  }

  public int number(Setting setting) {
    return ((Long) get(setting)).intValue();
  }

  public List<String> words(Setting setting) {
    return strings(get(setting));
  }

  public List<List<String>> buildSteps() {
    return ((List<?>) get(Setting.BUILD)).stream().map(Recipe::strings).toList();
  }

  public boolean keepsFinalNewline() {
    return (Boolean) get(Setting.FINAL_NEWLINE);
  }

  public boolean runsInPlace() {
    return (Boolean) get(Setting.IN_PLACE);
  }

  public boolean rebuilds() {
    return (Boolean) get(Setting.REBUILD);
  }

  public boolean runsOnJvm() {
    return !text(Setting.MAIN).isEmpty();
  }

  public AnswerPattern pattern() {
    return new AnswerPattern(text(Setting.ANSWER), number(Setting.LINE));
  }

  public Recipe with(AnswerPattern pattern) {
    return with(Setting.ANSWER, pattern.text()).with(Setting.LINE, (long) pattern.line());
  }

  /** What decides the output. Two recipes that agree on this can share a run. */
  public Recipe withoutPattern() {
    return with(DEFAULT.pattern());
  }

  /** With each <code>{name}</code> replaced by its value. */
  public Recipe filled(Map<String, String> placeholders) {
    Recipe filled = DEFAULT;
    for (Map.Entry<Setting, Object> each : values.entrySet()) {
      filled = filled.with(each.getKey(), Placeholders.fillAll(each.getValue(), placeholders));
    }
    return filled;
  }

  private static List<String> strings(Object list) {
    return ((List<?>) list).stream().map(String.class::cast).toList();
  }
}
