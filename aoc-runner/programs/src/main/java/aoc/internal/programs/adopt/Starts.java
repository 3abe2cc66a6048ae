package aoc.internal.programs.adopt;

import aoc.api.PuzzleId;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import aoc.internal.programs.language.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses, from its sources alone, the ways in which a day can be started. */
public final class Starts {
  private static final Pattern LAUNCHER_NAME =
      Pattern.compile(
          "(?i)_*(main|run|runner|app|application|index|launcher|launch|start|solve|solver|solutions?|cli|program|driver|days?|(aoc|advent|adventofcode)[-_]?\\d*(main|runner|app|application)?|\\w*(runner|launcher))_*");
  private static final Pattern HELPER_NAME =
      Pattern.compile("(?i)__init__|utils?|helpers?|common|lib|input|data");
  private static final int MOST_LAUNCHERS = 3;

  private final Repository repository;

  public Starts(Repository repository) {
    this.repository = repository;
  }

  /** The likeliest first. */
  public List<Start> of(PuzzleId puzzle) {
    List<String> files =
        repository.sourcesOf(puzzle).stream()
            .filter(
                file ->
                    repository.languageOf(file).isPresent() && Repository.objection(file).isEmpty())
            .filter(
                file ->
                    !HELPER_NAME.matcher(SourceTree.stemOf(file)).matches()
                        || file.endsWith("/src/lib.rs"))
            .sorted(
                Comparator.comparing((String file) -> !isNamedAsSolution(file))
                    .thenComparing(String::length))
            .toList();
    List<Start> starts = new ArrayList<>();
    for (String file : files) {
      // Beside "day3/part1.py", a file with some other name is a helper or a tool.
      if (canStart(file)
          && (isNamedAsSolution(file)
              || files.stream().noneMatch(other -> isNamedAsSolution(other) && canStart(other)))) {
        languageOf(file)
            .programs(repository.dayFile(puzzle, file), file)
            .forEach(
                recipe -> starts.add(new Start(Start.Kind.ITSELF, file, recipe, partOf(file))));
      }
    }
    files.stream().findFirst().ifPresent(file -> starts.addAll(byLaunchers(puzzle, file)));
    for (String file : files) {
      for (Language.Call call : languageOf(file).calls(repository.dayFile(puzzle, file))) {
        int part = call.part() == 0 ? partOf(file) : call.part();
        starts.add(new Start(Start.Kind.CALL, file, call.recipe(), part));
      }
    }
    // A launcher that is not told the day runs them all, so it comes last.
    starts.sort(Comparator.comparing(start -> !start.surelyRunsItsDay()));
    return starts;
  }

  /** The day's files that will not be started, each with the reason. */
  public Map<String, String> refused(PuzzleId puzzle) {
    Map<String, String> refused = new TreeMap<>();
    Stream.concat(
            repository.sourcesOf(puzzle).stream(),
            repository.sharedFor(puzzle).stream().filter(this::isLauncher))
        .forEach(file -> Repository.objection(file).ifPresent(reason -> refused.put(file, reason)));
    return refused;
  }

  private List<Start> byLaunchers(PuzzleId puzzle, String file) {
    List<Start> starts = new ArrayList<>();
    repository.sharedFor(puzzle).stream()
        .filter(
            each ->
                isLauncher(each)
                    && languageOf(each).equals(languageOf(file))
                    && Repository.objection(each).isEmpty())
        .sorted(Comparator.comparing(String::length))
        .limit(MOST_LAUNCHERS)
        .forEach(
            launcher -> {
              for (Recipe recipe :
                  languageOf(file).programs(repository.dayFile(puzzle, file), launcher)) {
                for (List<String> arguments :
                    Arguments.ofLauncher(languageOf(launcher), repository.codeBehind(launcher))) {
                  starts.add(
                      new Start(
                          Start.Kind.LAUNCHER,
                          launcher,
                          recipe.with(Setting.ARGUMENTS, arguments),
                          0));
                }
              }
            });
    return starts;
  }

  private boolean isLauncher(String file) {
    return repository.languageOf(file).isPresent()
        && LAUNCHER_NAME.matcher(SourceTree.stemOf(file)).matches()
        && !file.matches("(.*/)?(scripts?|tools?|templates?)/.*")
        && canStart(file)
        && repository.codeBehind(file).matches("(?is).*(day|task\\d|puzzle).*");
  }

  private boolean canStart(String file) {
    return languageOf(file).looks().canStart(repository.tree().code(file));
  }

  private static boolean isNamedAsSolution(String file) {
    String name = SourceTree.stemOf(file);
    return DayPath.of(name).isPresent()
        || partOf(file) != 0
        || LAUNCHER_NAME.matcher(name).matches()
        || name.matches("(?i)puzzle|code|script|answer");
  }

  private static int partOf(String file) {
    return DayPath.of(file).map(DayPath::part).orElse(0);
  }

  private Language languageOf(String file) {
    return repository.languageOf(file).orElseThrow();
  }
}
