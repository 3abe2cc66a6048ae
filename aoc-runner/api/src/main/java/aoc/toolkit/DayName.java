package aoc.toolkit;

import aoc.api.PuzzleId;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a class's name says: {@code year2021.Day15FastPath} is 2021 day 15, by the engine {@code
 * fast-path}.
 *
 * @param engine empty if the name ends with the day's number
 */
record DayName(PuzzleId puzzle, String engine) {
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d(?!\\d)");
  private static final Pattern DAY =
      Pattern.compile(".*(?:[dD]ay|DAY|(?<![A-Za-z])[dD])_?(\\d\\d?)(?!\\d)(.*)");

  private static final ClassValue<DayName> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected DayName computeValue(Class<?> type) {
          return parse(type.getName());
        }
      };

  static DayName of(Class<?> type) {
    return OF_CLASS.get(type);
  }

  static DayName parse(String className) {
    Matcher year = YEAR.matcher(className);
    Matcher day = DAY.matcher(className);
    if (!year.find() || !day.matches()) {
      throw new IllegalStateException(
          "its name does not say which puzzle it solves; name it like year2021.Day01");
    }
    String rest = day.group(2).contains(".") ? "" : day.group(2).replace(year.group(), "");
    String engine =
        rest.isEmpty()
            ? ""
            : rest.replaceAll("(?<=[a-z0-9])(?=[A-Z])|[_$]+", "-")
                .replaceAll("^-|-$", "")
                .toLowerCase(Locale.ROOT);
    return new DayName(
        new PuzzleId(Integer.parseInt(year.group()), Integer.parseInt(day.group(1))), engine);
  }
}
