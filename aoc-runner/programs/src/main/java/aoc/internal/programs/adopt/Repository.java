package aoc.internal.programs.adopt;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.workspace.OwnSources;
import aoc.internal.programs.Imports;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.SourceTree;
import aoc.internal.programs.language.DayFile;
import aoc.internal.programs.language.Language;
import aoc.internal.programs.language.Languages;
import aoc.internal.programs.language.Unsupported;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of solutions, sorted into the sources of each day and those that all days share. */
public final class Repository {
  private static final Pattern TEST =
      Pattern.compile(
          "(?i)(^|/)(tests?|__tests__|spec|benches)/|[_.](test|spec)\\.\\w+$|(^|[/_.-])(test|spec)s?[_.-][^/]*$|(?-i:Tests?\\.\\w+$)");
  private static final Pattern CHORE =
      Pattern.compile(
          "(?i)fetch|download|submit|upload|get[-_]?(input|data|day)|scaffold|template|generat|setup|new[-_]?day|creat|bench|visual|animat|readme|leaderboard|publish|deploy|clean");

  private final SourceTree tree;
  private final Imports imports;
  private final Languages languages;
  private final SortedMap<PuzzleId, List<String>> days = new TreeMap<>();
  private final SortedMap<PuzzleId, String> inOtherLanguages = new TreeMap<>();
  private final List<String> shared = new ArrayList<>();
  private final int usualYear;
  private boolean hasYearsInPaths;

  /** Reads a folder, and runs nothing. The scope's year is that of files whose paths give none. */
  public Repository(Path folder, Scope scope) {
    tree = new SourceTree(folder);
    imports = new Imports(tree);
    languages = new Languages(tree);
    usualYear = scope.year() != 0 ? scope.year() : yearOfFolder();
    boolean lacksYear = false;
    for (String file : tree.all().stream().filter(this::mayBeASolution).toList()) {
      Optional<DayPath> path = DayPath.of(file);
      Optional<PuzzleId> puzzle = puzzleOf(file).filter(scope::contains);
      lacksYear |= path.isPresent() && path.get().year() == 0 && usualYear == 0;
      if (Unsupported.of(file).isPresent()) {
        puzzle.ifPresent(day -> inOtherLanguages.putIfAbsent(day, file));
      } else if (path.isEmpty()) {
        shared.add(file);
      } else {
        hasYearsInPaths |= namesItsYear(file);
        puzzle.ifPresent(day -> days.computeIfAbsent(day, key -> new ArrayList<>()).add(file));
      }
    }
    // Beside "2020/day02", a "day02" is what is left of some other year.
    days.values().stream()
        .filter(files -> files.stream().anyMatch(Repository::namesItsYear))
        .forEach(files -> files.removeIf(file -> !namesItsYear(file)));
    inOtherLanguages.keySet().removeAll(days.keySet());
    if (days.isEmpty() && inOtherLanguages.isEmpty()) {
      throw new BadInputException(
          lacksYear
              ? "nothing in " + folder + " says which year it solves; name it: aoc adopt DIR YEAR"
              : "found no day%s in %s: aoc looks for files in %s with the day's number in their path. For another language, docs/plugins.md shows how to write a [[program]]"
                  .formatted(
                      scope.year() == 0 ? "" : " of " + scope,
                      folder,
                      String.join(", ", languages.names())));
    }
  }

  private boolean mayBeASolution(String file) {
    return (languages.of(file).isPresent()
            || file.matches(".*\\.h(h|pp)?")
            || Unsupported.of(file).isPresent())
        && !TEST.matcher(file).find()
        && !OwnSources.isWrittenForAoc(tree.words(file));
  }

  private static boolean namesItsYear(String file) {
    return DayPath.of(file).filter(path -> path.year() != 0).isPresent();
  }

  /** Where other days name their years, one that does not may be of any. */
  boolean isSureOfYear(String file) {
    return namesItsYear(file) || !hasYearsInPaths;
  }

  Optional<Language> languageOf(String file) {
    return languages.of(file);
  }

  /** A file for each day that has none in a language that can be adopted. */
  SortedMap<PuzzleId, String> inOtherLanguages() {
    return inOtherLanguages;
  }

  DayFile dayFile(PuzzleId puzzle, String file) {
    return new DayFile(
        tree,
        imports,
        file,
        Stream.concat(sourcesOf(puzzle).stream(), sharedFor(puzzle).stream()).toList());
  }

  /** The code of a source, and of all that it imports. */
  String codeBehind(String file) {
    return imports.of(List.of(file)).stream().map(tree::code).collect(joining("\n"));
  }

  /** This may run tools, and download. */
  Start withLibraries(Start start) {
    Recipe recipe = languageOf(start.source()).orElseThrow().withLibraries(start.recipe());
    return new Start(start.kind(), start.source(), recipe, start.part());
  }

  public SourceTree tree() {
    return tree;
  }

  public Set<PuzzleId> puzzles() {
    return days.keySet();
  }

  List<String> sourcesOf(PuzzleId puzzle) {
    return days.getOrDefault(puzzle, List.of());
  }

  /** The sources of no day in particular, without those of other years. */
  List<String> sharedFor(PuzzleId puzzle) {
    return shared.stream()
        .filter(file -> List.of(0, puzzle.year()).contains(DayPath.yearIn(file)))
        .toList();
  }

  Optional<PuzzleId> puzzleOf(String file) {
    return DayPath.of(file)
        .flatMap(
            path -> {
              try {
                return Optional.of(
                    new PuzzleId(path.year() == 0 ? usualYear : path.year(), path.day()));
              } catch (BadInputException noSuchPuzzle) {
                return Optional.empty();
              }
            });
  }

  /** Why a file must never be started; empty if it may be. */
  static Optional<String> objection(String file) {
    // A day may have such a word in its title, as in "day04_camp_cleanup.py".
    String name = SourceTree.stemOf(file);
    boolean titled =
        name.matches("(?i)(day|d)?[-_]?\\d.*") && !name.matches("(?i).*(fetch|download|submit).*");
    return CHORE.matcher(name).find() && !titled
        ? Optional.of("by its name, it is no solution")
        : Optional.empty();
  }

  /** From the folder's name, or else the top of its README, its project file or its Git remote. */
  private int yearOfFolder() {
    return Stream.concat(
            Stream.of("" + tree.root().getFileName()),
            Stream.of(
                    "README.md",
                    "readme.md",
                    "package.json",
                    "Cargo.toml",
                    "go.mod",
                    "settings.gradle",
                    "settings.gradle.kts",
                    ".git/config")
                .flatMap(
                    file ->
                        tree.text(file)
                            .lines()
                            .filter(line -> line.matches("(?i).*(advent|aoc).*"))))
        .mapToInt(DayPath::yearIn)
        .filter(year -> year != 0)
        .findFirst()
        .orElseGet(
            () ->
                DayPath.yearIn(
                    "" + requireNonNullElse(tree.root().getParent(), tree.root()).getFileName()));
  }
}
