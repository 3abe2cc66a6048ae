package aoc.internal.programs.adopt;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a path says of its puzzle: "2021/day03/puzzle2.py" is part 2 of day 3 of 2021.
 *
 * @param year 0 if the path gives none
 * @param part 0 if the path gives none
 */
record DayPath(int year, int day, int part) {
  private static final Pattern YEAR =
      Pattern.compile("(?<!\\d)20(1[5-9]|[23]\\d)(?=(\\d\\d)?(?!\\d))");
  private static final Pattern SHORT_YEAR =
      Pattern.compile(
          "(?:(?<![a-z])(?:y|year|aoc|advent|advent-?of-?code)[-_]?|(?<![^/])_?)(1[5-9]|[23]\\d)(?=/|[-_]?d)");
  private static final List<String> NUMBER_WORDS =
      List.of(
          "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty twentyone twentytwo twentythree twentyfour twentyfive"
              .split(" "));

  /** The surest first. */
  private static final List<Pattern> DAYS =
      Stream.of(
              "(?:day|dec|december|door|tag|dag|dia|jour)[-_ .]?(\\d\\d?)(?!\\d)",
              "(?:^|/)[-_ .]*(?:d|puzzle|problem|challenge|aoc|advent|adventofcode|ex|exercise|p|q|a|task|solution|solve|input)?[-_ ]?(\\d\\d?)(?!\\d)")
          .map(Pattern::compile)
          .toList();

  private static final Pattern DAY_IN_WORDS =
      Pattern.compile("day[-_ ]?(" + String.join("|", NUMBER_WORDS) + ")(?=[-_/.]|part|$)");
  private static final Pattern PART =
      Pattern.compile(
          "(?:(?:part|puzzle|star|task|step|main|solution|solve|(?<![a-z])p)[-_ ]?|(?<![a-z0-9]))(0?[12]|[ab]|one|two|first|second)(?![a-z0-9])");

  static Optional<DayPath> of(String path) {
    String text =
        path.replaceFirst("\\.[A-Za-z]+$", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("twenty[-_ ]", "twenty");
    text =
        DAY_IN_WORDS
            .matcher(text)
            .replaceAll(words -> "day" + (NUMBER_WORDS.indexOf(words.group(1)) + 1));
    int year = yearIn(text);
    Matcher shortYear = SHORT_YEAR.matcher(text);
    if (year == 0 && shortYear.find()) {
      Optional<DayPath> rest =
          dayIn(text.substring(shortYear.end()), 2000 + Integer.parseInt(shortYear.group(1)));
      // In "21/1.py", 21 is the day; in "21/01.py" and "21/day1.py", it is the year.
      if (rest.isPresent()
          && (shortYear.group().length() > 3
              || text.substring(shortYear.end()).matches("(.*/)?(d[a-z]*[-_]?\\d|\\d\\d).*"))) {
        return rest;
      }
    }
    return dayIn(YEAR.matcher(text).replaceAll("/"), year);
  }

  /** The last year that a text names, or 0. */
  static int yearIn(String text) {
    return YEAR.matcher(text)
        .results()
        .mapToInt(found -> Integer.parseInt(found.group()))
        .reduce(0, (earlier, later) -> later);
  }

  private static Optional<DayPath> dayIn(String text, int year) {
    return DAYS.stream()
        .flatMap(pattern -> pattern.matcher(text).results().limit(1))
        .findFirst()
        .map(
            found ->
                new DayPath(
                    year,
                    Integer.parseInt(found.group(1)),
                    partIn(text.substring(found.end()), found.group(1))))
        .filter(found -> found.day() >= 1 && found.day() <= NUMBER_WORDS.size());
  }

  /** The day's number may come again, as in "day01/day01b". */
  private static int partIn(String rest, String day) {
    Matcher part =
        PART.matcher(
            rest.replaceFirst("/(day)?[-_]?" + day + "(?!\\d)(?=.)|/day[-_]?" + day + "$", "/"));
    return !part.find() ? 0 : part.group(1).matches("0?1|a|one|first") ? 1 : 2;
  }
}
