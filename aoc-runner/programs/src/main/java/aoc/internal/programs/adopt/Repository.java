package aoc.internal.programs.adopt;

import static java.util.Objects.requireNonNullElse;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.workspace.OwnSources;
import aoc.internal.programs.Secrets;
import aoc.internal.programs.SourceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
          "(?i)(^|/)(tests?|__tests__|spec)/|(^|[/_.-])(test|spec)s?[_.-][^/]*$|(?-i:Tests?\\.\\w+$)");
  private static final Pattern CHORE =
      Pattern.compile(
          "(?i)fetch|download|submit|upload|get[-_]?(input|data|day)|scaffold|template|generat|setup|new[-_]?day|creat|bench|visual|animat|readme|leaderboard|publish|deploy|clean");
  private static final Pattern COMMENT =
      Pattern.compile("(?m)^\\s*(//|#(?!include|define)|/?\\*).*$");

  private final SourceTree tree;
  private final SortedMap<PuzzleId, List<String>> days = new TreeMap<>();
  private final List<String> shared = new ArrayList<>();
  private final Map<String, String> code = new HashMap<>();
  private final int usualYear;

  /** Reads a folder, and runs nothing. The scope's year is that of files whose paths give none. */
  public Repository(Path folder, Scope scope) {
    tree = new SourceTree(folder);
    usualYear = scope.year() != 0 ? scope.year() : yearOfFolder();
    boolean lacksYear = false;
    for (String file : tree.visible()) {
      if ((Language.of(file).isEmpty() && !file.matches(".*\\.h(h|pp)?"))
          || TEST.matcher(file).find()
          || OwnSources.isWrittenForAoc(tree.words(file))) {
        continue;
      }
      Optional<DayPath> path = DayPath.of(file);
      if (path.isEmpty()) {
        shared.add(file);
      } else {
        lacksYear |= path.get().year() == 0 && usualYear == 0;
        puzzleOf(file)
            .filter(scope::contains)
            .ifPresent(puzzle -> days.computeIfAbsent(puzzle, key -> new ArrayList<>()).add(file));
      }
    }
    if (days.isEmpty()) {
      throw new BadInputException(
          lacksYear
              ? "nothing in " + folder + " says which year it solves; name it: aoc adopt DIR YEAR"
              : "found no day"
                  + (scope.year() == 0 ? "" : " of " + scope)
                  + " in "
                  + folder
                  + ": aoc looks for Java, Kotlin, Python, JavaScript, C and C++ files with the day's number in their path");
    }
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

  /** A source without its comment lines. */
  String code(String file) {
    return code.computeIfAbsent(file, name -> COMMENT.matcher(tree.words(name)).replaceAll(""));
  }

  /** Why a file must never be started; empty if it may be. */
  Optional<String> objection(String file) {
    if (Secrets.usesNetwork(code(file))) {
      return Optional.of("it has code that can download or submit");
    }
    // A day may have such a word in its title, as in "day04_camp_cleanup.py".
    String name = SourceTree.stemOf(file);
    boolean titled =
        name.matches("(?i)(day|d)?[-_]?\\d.*") && !name.matches("(?i).*(fetch|download|submit).*");
    return CHORE.matcher(name).find() && !titled
        ? Optional.of("by its name, it is no solution")
        : Optional.empty();
  }

  /** The nearest file of one of these names, in the folder of a file or above it. */
  Optional<String> nearest(String file, String... names) {
    for (String folder = SourceTree.folderOf(file); ; folder = SourceTree.folderOf(folder)) {
      for (String name : names) {
        String path = folder.equals(".") ? name : folder + "/" + name;
        if (tree.all().contains(path)) {
          return Optional.of(path);
        }
      }
      if (folder.equals(".")) {
        return Optional.empty();
      }
    }
  }

  /** From the folder's name, or else the top of its README, its project file or its Git remote. */
  private int yearOfFolder() {
    return Stream.concat(
            Stream.of("" + tree.root().getFileName()),
            Stream.of(
                    "README.md",
                    "readme.md",
                    "package.json",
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
