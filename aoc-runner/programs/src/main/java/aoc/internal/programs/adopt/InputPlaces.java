package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.Additions;
import aoc.internal.programs.AnswerPattern;
import aoc.internal.programs.Placeholders;
import aoc.internal.programs.Printed;
import aoc.internal.programs.ResourceSpy;
import aoc.internal.programs.Scratch;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import aoc.internal.programs.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Guesses where a day reads its input: from the strings in its code, from where its owner's input
 * lies, and from what it says when a file is missing. A wrong guess costs only one unread file.
 */
final class InputPlaces {
  private static final String DATA = "\\.(txt|in|input|dat|data|csv|text|aoc)";
  private static final Pattern LOOKS_LIKE_DATA =
      Pattern.compile("(?i).*(" + DATA + "|(input|data|day|puzzle|resources)[^.]*)|(.*/)?in");
  private static final String STORED_ANSWER = "(?i).*(answer|solution|expected|result|out)[^/]*";
  private static final Pattern PATH = Pattern.compile("[\\w./~@-]{1,150}");
  private static final Pattern DATA_FOLDER =
      Pattern.compile("(?i)[./]*(\\w+/)?(inputs?|data|res|resources|puzzles?|assets)/?");
  private static final Pattern HOLE = Pattern.compile("%[\\d.]*[dsv]|\\$?\\{[^{}]*}|\\$\\w+");
  private static final Pattern MISSING =
      Pattern.compile(
          "(?i)no ?such ?file|file ?not ?found|enoent|not found|not exist|not a directory|missing|(cannot|can't|not|unable to|failed to|error) (find|open|read|load)");
  private static final int MOST_GUESSES = 200;
  private static final int MOST_HOLES = 3;

  private final Repository repository;
  private final PuzzleId puzzle;
  private final Start start;
  private final String folder;

  /** For a start that runs in a folder. */
  InputPlaces(Repository repository, PuzzleId puzzle, Start start, String folder) {
    this.repository = repository;
    this.puzzle = puzzle;
    this.start = start;
    this.folder = folder;
  }

  List<String> guessed() {
    Stream<String> owners =
        repository.tree().all().stream()
            .filter(
                file ->
                    file.matches(".*(" + DATA + "|/[^.]*)")
                        && repository.puzzleOf(file).equals(Optional.of(puzzle)));
    Stream<String> usual = Stream.of(Scratch.STDIN, SourceTree.resolve(folder, "input.txt"));
    return usable(
        Stream.of(usual, fromCode(), owners)
            .flatMap(places -> places)
            .filter(place -> !isExample(place)));
  }

  /** The day's data files that exist and that its code names, such as "day1a.txt". */
  List<String> ownersFiles() {
    return fromCode()
        .distinct()
        .filter(
            file ->
                repository.tree().all().contains(file)
                    && !isExample(file)
                    && !SourceTree.isSource(file))
        .filter(
            file ->
                repository.puzzleOf(file).equals(Optional.of(puzzle))
                    && !file.matches(STORED_ANSWER))
        .toList();
  }

  /** The owner's inputs to the other days of the year. */
  List<String> ofOtherDays() {
    return repository.tree().all().stream()
        .filter(
            file -> file.matches(".*" + DATA) && !isExample(file) && !file.matches(STORED_ANSWER))
        .filter(
            file ->
                repository
                    .puzzleOf(file)
                    .filter(day -> day.year() == puzzle.year() && !day.equals(puzzle))
                    .isPresent())
        .toList();
  }

  /** Whether the owner has this file, and it belongs to no day: a font, say, or a table. */
  boolean isSharedData(String place) {
    return repository.tree().all().contains(place)
        && repository.puzzleOf(place).isEmpty()
        && !place.matches(STORED_ANSWER + "|.*input[^/]*");
  }

  /** The examples that the code names. A day that was last run on one reads nothing else. */
  List<String> examples() {
    return usable(fromCode().filter(InputPlaces::isExample));
  }

  /** The files and resources that a run says it could not find. */
  List<String> missedIn(Printed printed) {
    return usable(
        printed
            .lines()
            .filter(line -> line.length() < AnswerPattern.LONGEST_LINE && saysAFileIsMissing(line))
            .flatMap(this::namedIn));
  }

  /** Drops each place that would have to be the folder of an earlier one, or lie inside one. */
  static List<String> compatible(Stream<String> places) {
    List<String> kept = new ArrayList<>();
    places.forEachOrdered(
        place -> {
          if (kept.stream()
              .noneMatch(
                  other ->
                      other.equalsIgnoreCase(place)
                          || other.startsWith(place + "/")
                          || place.startsWith(other + "/"))) {
            kept.add(place);
          }
        });
    return List.copyOf(kept);
  }

  static boolean saysAFileIsMissing(String line) {
    return MISSING.matcher(line).find();
  }

  private Stream<String> namedIn(String line) {
    if (line.startsWith(ResourceSpy.MISSING)) {
      String name = line.substring(ResourceSpy.MISSING.length());
      return name.matches("META-INF.*|.*\\.(class|xml|properties|groovy|json|jsn|ya?ml)")
          ? Stream.of()
          : Stream.of(Scratch.CLASSPATH + name);
    }
    return Stream.of(line.replace("\\\\", "/").replace('\\', '/').split("[\\s'\"`(),:\\[\\]]+"))
        .filter(word -> PATH.matcher(word).matches() && !word.startsWith("/"))
        .filter(
            word ->
                word.contains("/")
                    || word.matches(".*" + DATA)
                    || line.contains("'" + word + "'")
                    || line.contains("Exception: " + word))
        .map(word -> word.startsWith("~/") ? word : placeOf(word, folder));
  }

  private static String placeOf(String path, String from) {
    return path.startsWith(Stage.ROOT_MARK)
        ? SourceTree.resolve(".", path.substring(Stage.ROOT_MARK.length()))
        : SourceTree.resolve(from, path);
  }

  private Stream<String> fromCode() {
    String file = start.recipe().text(Setting.FILES);
    List<String> sources =
        Stream.of(
                List.of(file, start.source()),
                repository.sourcesOf(puzzle),
                repository.sharedFor(puzzle))
            .flatMap(List::stream)
            .distinct()
            .toList();
    Stream<String> embedded =
        Stream.of(file, start.source())
            .flatMap(source -> Additions.embeddedBy(repository.tree(), source).stream())
            .filter(place -> repository.puzzleOf(place).map(puzzle::equals).orElse(true));
    return Stream.concat(embedded, namedBy(sources, file));
  }

  private Stream<String> namedBy(List<String> sources, String file) {
    List<String> strings = Strings.in(repository.tree(), sources);
    // A folder and a name may be joined by a function. Not every language then says what it misses.
    Stream<String> joined =
        strings.stream()
            .filter(text -> DATA_FOLDER.matcher(text).matches())
            .flatMap(
                data ->
                    strings.stream()
                        .filter(text -> text.matches("[^/]*" + DATA))
                        .map(name -> data + "/" + name));
    return Stream.concat(strings.stream(), joined)
        .filter(
            text ->
                LOOKS_LIKE_DATA.matcher(text).matches()
                    && HOLE.matcher(text).results().count() <= MOST_HOLES)
        .flatMap(this::filled)
        .filter(text -> PATH.matcher(text).matches())
        .flatMap(
            path ->
                Stream.concat(
                    Stream.of(placeOf(path, folder), placeOf(path, SourceTree.folderOf(file))),
                    Stream.of(Scratch.CLASSPATH + path.replaceFirst("^/", ""))
                        .filter(place -> start.recipe().runsOnJvm())));
  }

  /** Every way to fill the holes of a name with the day and the year. */
  private Stream<String> filled(String template) {
    Matcher hole = HOLE.matcher(template);
    if (!hole.find()) {
      return Stream.of(template);
    }
    return Stream.of("{day}", "{dd}", "{year}")
        .map(
            value ->
                template.substring(0, hole.start())
                    + Placeholders.fill(value, Placeholders.of(puzzle, Part.ONE))
                    + template.substring(hole.end()))
        .distinct()
        .flatMap(this::filled);
  }

  static boolean isExample(String place) {
    return SourceTree.isNamedAsExample(place.replace("src/test/", ""));
  }

  /** An input must not take the place of a source, or of a folder that the program needs. */
  private List<String> usable(Stream<String> places) {
    Set<String> folders = new HashSet<>();
    for (String file : repository.tree().visible()) {
      for (String path = SourceTree.folderOf(file); folders.add(path); ) {
        path = SourceTree.folderOf(path);
      }
    }
    List<String> found =
        places
            .distinct()
            .filter(
                place ->
                    Scratch.isPlace(place)
                        && !place.endsWith("/")
                        && !SourceTree.isSource(place)
                        && !folders.contains(place))
            .filter(
                place ->
                    !(folder + "/").startsWith(place + "/")
                        && !repository.tree().all().contains(SourceTree.folderOf(place)))
            .limit(MOST_GUESSES)
            .toList();
    return compatible(
        found.stream()
            .filter(place -> found.stream().noneMatch(other -> other.startsWith(place + "/"))));
  }
}
