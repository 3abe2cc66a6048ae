package aoc.internal.core.importing;

import static java.util.stream.Collectors.groupingBy;

import aoc.api.Part;
import aoc.internal.core.importing.Survey.Account;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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
  private static final Pattern TEST_FOLDER = Pattern.compile("(?<![a-z])tests?(?![a-z])(?=.*/)");
  private static final Pattern ANSWER_FILE =
      Pattern.compile("(?:solution|answer|expected)[-_]?(?:part)?[-_]?([12])\\.txt");
  private static final Pattern CARGO_YEAR =
      Pattern.compile("(?m)^\\s*AOC_YEAR\\s*=[^#\\n]*?(20\\d\\d)");

  /** In bytes. Published examples are smaller, and most inputs larger. */
  private static final int LARGEST_EXAMPLE = 4096;

  private final Survey survey;
  private final Path root;
  private final int givenYear;
  private final Map<Path, List<Path>> filesByFolder = new HashMap<>();

  /** Each a year and a day. */
  private final Set<List<Integer>> foundOutsideTests = new HashSet<>();

  PlainFolder(Survey survey, Path root, int givenYear) {
    this.survey = survey;
    this.root = root;
    this.givenYear = givenYear;
  }

  void take(List<Path> files) {
    filesByFolder.putAll(files.stream().collect(groupingBy(PlainFolder::folderOf)));
    // Files in test folders come last, since they give way to the others.
    files.stream().sorted(Comparator.comparing(this::isInTestFolder)).forEach(this::take);
  }

  private void take(Path file) {
    String path = pathOf(file);
    Matcher name = INPUT_FILE.matcher(nameOf(file));
    if (nameOf(file).matches("answers?\\.[tc]sv")) {
      survey.skip(file, "a table of answers: use 'aoc answer import'");
    }
    if (!name.matches()) {
      return; // Source code and the like is not worth a line.
    }
    if (EXAMPLE.matcher(TEST_FOLDER.matcher(path).replaceAll("")).find()) {
      survey.skip(file, "an example");
    } else if (ANSWER_FILE.matcher(nameOf(file)).matches()
        && siblings(file).anyMatch(PlainFolder::isOnlyInput)) {
      return; // It goes with that input.
    } else if (isInTestFolder(file) && !seemsRealAmongTests(file)) {
      survey.skip(file, "an example, it seems: it is small and lies among tests");
    } else if (path.matches("(.*/)?(answer|output|solution|expected)s?/[^/]*")
        && !name.group(1).contains("input")) {
      survey.skip(file, "an answer, not an input");
    } else {
      place(file, name.group(1));
    }
  }

  private boolean isInTestFolder(Path file) {
    return TEST_FOLDER.matcher(pathOf(file)).find();
  }

  /** Some people keep only examples among their tests, and others their inputs too. */
  private boolean seemsRealAmongTests(Path file) {
    return file.toFile().length() > LARGEST_EXAMPLE
        || siblings(file)
            .map(PlainFolder::nameOf)
            .anyMatch(
                name ->
                    (INPUT_FILE.matcher(name).matches() && EXAMPLE.matcher(name).find())
                        || ANSWER_FILE.matcher(name).matches());
  }

  /** Whether the file has a name such as "input.txt", which gives its whole folder to one day. */
  private static boolean isOnlyInput(Path file) {
    return match(INPUT_FILE, nameOf(file))
        .flatMap(name -> match(ONLY_INPUT, name.group(1)))
        .isPresent();
  }

  /** The answers in files such as "solution_part1.txt", as AocKt keeps them. */
  private Map<Part, String> answersBeside(Path input) {
    Map<Part, String> answers = new TreeMap<>();
    for (Path file : siblings(input).toList()) {
      Optional<MatchResult> name = match(ANSWER_FILE, nameOf(file));
      if (name.isPresent()) {
        survey
            .answer(file)
            .ifPresent(value -> answers.put(Part.of(Integer.parseInt(name.get().group(1))), value));
      }
    }
    return answers;
  }

  private Stream<Path> siblings(Path file) {
    return filesByFolder.getOrDefault(folderOf(file), List.of()).stream();
  }

  private String pathOf(Path file) {
    return root.relativize(file)
        .toString()
        .replace(File.separatorChar, '/')
        .toLowerCase(Locale.ROOT);
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.getParent());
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
    List<Integer> puzzle = List.of(Integer.parseInt(year.get()), number);
    if (!isInTestFolder(file)) {
      if (file.toFile().length() > 0) {
        foundOutsideTests.add(puzzle);
      }
    } else if (foundOutsideTests.contains(puzzle)) {
      survey.skip(file, "an example, it seems: that day has an input outside the tests");
      return;
    }
    Map<Part, String> answers = isOnlyInput(file) ? answersBeside(file) : Map.of();
    survey.found(file, Account.UNKNOWN, puzzle.get(0), number, answers, List.of());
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
