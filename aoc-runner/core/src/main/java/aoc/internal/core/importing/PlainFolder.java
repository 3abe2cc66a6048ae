package aoc.internal.core.importing;

import aoc.internal.core.importing.Survey.Account;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Places files by their paths: {@code day01.txt}, {@code 1.txt}, {@code day1/input}, {@code
 * 2020/01.in} and the like. The layouts of cargo-aoc and of fspoettel's template are among these.
 */
final class PlainFolder {
  private static final Pattern INPUT_FILE =
      Pattern.compile("([^.]+(?:\\.input)?)(?:\\.(?:txt|in|input|dat|data))?");
  private static final Pattern DAY =
      Pattern.compile(
          "(?:aoc|y)?[-_ ]?(?:(20\\d\\d)[-_ ]?(?:12-)?)?(?:input[-_ ]?)?(?:day|d|dec|puzzle|in)?[-_ ]?(\\d\\d?)(?:[-_ .]?input)?");
  private static final Pattern TITLED_DAY =
      Pattern.compile("()(?:day)?[-_ ]?(\\d\\d?)[-_ ]+[a-z][-_ a-z]*");
  private static final Pattern ONLY_INPUT =
      Pattern.compile("(?:(?:my|real|puzzle)[-_]?)?(?:input|in|data)");
  private static final Pattern YEAR = Pattern.compile("[-_ a-z]*(20\\d\\d)[-_ a-z]*");
  private static final Pattern EXAMPLE =
      Pattern.compile("(?<![a-z])(?:example|sample|test|demo)s?(?![a-z])");
  private static final Pattern CARGO_YEAR =
      Pattern.compile("(?m)^\\s*AOC_YEAR\\s*=[^#\\n]*?(20\\d\\d)");

  private final Survey survey;
  private final Path root;
  private final int givenYear;

  PlainFolder(Survey survey, Path root, int givenYear) {
    this.survey = survey;
    this.root = root;
    this.givenYear = givenYear;
  }

  void take(List<Path> files) {
    for (Path file : files) {
      String path = root.relativize(file).toString().toLowerCase(Locale.ROOT);
      Matcher name = INPUT_FILE.matcher(nameOf(file));
      if (nameOf(file).matches("answers?\\.[tc]sv")) {
        survey.skip(file, "a table of answers: use 'aoc answer import'");
      }
      if (!name.matches()) {
        continue; // Source code and the like is not worth a line.
      }
      if (EXAMPLE.matcher(path).find()) {
        survey.skip(file, "an example");
      } else if (path.matches("(.*/)?(answer|output|solution|expected)s?/[^/]*")
          && !name.group(1).contains("input")) {
        survey.skip(file, "an answer, not an input");
      } else {
        place(file, name.group(1));
      }
    }
  }

  private void place(Path file, String stem) {
    Optional<MatchResult> day =
        ONLY_INPUT.matcher(stem).matches() ? dayOfFolder(file) : match(DAY, stem);
    if (day.isEmpty()) {
      survey.cannotPlace(file, "its name gives no day");
      return;
    }
    int number = Integer.parseInt(day.get().group(2));
    if (dayOfFolder(file)
        .filter(folder -> Integer.parseInt(folder.group(2)) != number)
        .isPresent()) {
      survey.cannotPlace(file, "its name and its folder give different days");
      return;
    }
    Optional<String> year =
        Optional.ofNullable(day.get().group(1))
            .filter(text -> !text.isEmpty())
            .or(() -> yearOf(file));
    if (year.isEmpty()) {
      survey.cannotPlace(file, "its path gives no year: add --year");
      return;
    }
    survey.found(file, Account.UNKNOWN, Integer.parseInt(year.get()), number, Map.of(), List.of());
  }

  private Optional<MatchResult> dayOfFolder(Path file) {
    return foldersAbove(file)
        .filter(folder -> folder.startsWith(root))
        .flatMap(
            folder ->
                match(DAY, nameOf(folder)).or(() -> match(TITLED_DAY, nameOf(folder))).stream())
        .findFirst();
  }

  /** What the folder says of itself outranks --year, which outranks the folders around it. */
  private Optional<String> yearOf(Path file) {
    return yearIn(foldersAbove(file).filter(folder -> folder.startsWith(root)))
        .or(() -> givenYear == 0 ? Optional.empty() : Optional.of("" + givenYear))
        .or(() -> yearIn(foldersAbove(file)));
  }

  private Optional<String> yearIn(Stream<Path> folders) {
    return folders
        .flatMap(
            folder ->
                survey
                    .text(folder.resolve(".cargo/config.toml"))
                    .map(CARGO_YEAR::matcher)
                    .filter(Matcher::find)
                    .map(Matcher::toMatchResult)
                    .or(() -> match(YEAR, nameOf(folder)))
                    .stream())
        .map(year -> year.group(1))
        .findFirst();
  }

  private static Stream<Path> foldersAbove(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent);
  }

  private static Optional<MatchResult> match(Pattern pattern, String text) {
    return Optional.of(pattern.matcher(text)).filter(Matcher::matches).map(Matcher::toMatchResult);
  }

  private static String nameOf(Path path) {
    return ("" + path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
