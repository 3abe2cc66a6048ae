package aoc.internal.programs.adopt;

import aoc.api.PuzzleId;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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
  private static final List<String> USUAL_ARGUMENTS =
      List.of(
          "{day}",
          "{year} {day}",
          "{day} {part}",
          "{year} {day} {part}",
          "{dd}",
          "{year} {dd}",
          "{dd} {part}",
          "{day} {year}",
          "day{day}",
          "day{dd}",
          "{day} {input}",
          "{day} {part} {input}");
  private static final int MOST_LAUNCHERS = 3;

  private final Repository repository;
  private final Toolchains toolchains;

  public Starts(Repository repository) {
    this.repository = repository;
    this.toolchains = new Toolchains(repository);
  }

  /** The likeliest first. */
  public List<Start> of(PuzzleId puzzle) {
    List<String> files =
        repository.sourcesOf(puzzle).stream()
            .filter(file -> Language.of(file).isPresent() && repository.objection(file).isEmpty())
            .filter(file -> !HELPER_NAME.matcher(SourceTree.stemOf(file)).matches())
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
        toolchains
            .recipes(puzzle, file, file)
            .forEach(
                recipe -> starts.add(new Start(Start.Kind.ITSELF, file, recipe, partOf(file))));
      }
    }
    files.stream().findFirst().ifPresent(file -> starts.addAll(byLaunchers(puzzle, file)));
    for (String file : files) {
      if (languageOf(file).runsOnJvm()) {
        starts.addAll(
            PartMethods.starts(
                file, repository.code(file), toolchains.callable(puzzle, file), partOf(file)));
      } else if (languageOf(file) == Language.PYTHON) {
        starts.addAll(PartMethods.pythonStarts(file, repository.code(file)));
      }
    }
    return starts;
  }

  /** The day's files that will not be started, each with the reason. */
  public Map<String, String> refused(PuzzleId puzzle) {
    Map<String, String> refused = new TreeMap<>();
    Stream.concat(
            repository.sourcesOf(puzzle).stream(),
            repository.sharedFor(puzzle).stream().filter(this::isLauncher))
        .forEach(file -> repository.objection(file).ifPresent(reason -> refused.put(file, reason)));
    return refused;
  }

  private List<Start> byLaunchers(PuzzleId puzzle, String file) {
    List<Start> starts = new ArrayList<>();
    repository.sharedFor(puzzle).stream()
        .filter(
            each ->
                isLauncher(each)
                    && languageOf(each) == languageOf(file)
                    && repository.objection(each).isEmpty())
        .sorted(Comparator.comparing(String::length))
        .limit(MOST_LAUNCHERS)
        .forEach(
            launcher -> {
              for (Recipe recipe : toolchains.recipes(puzzle, file, launcher)) {
                for (List<String> arguments : argumentsFor(launcher)) {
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

  private List<List<String>> argumentsFor(String launcher) {
    String code = repository.code(launcher);
    List<String> forms = new ArrayList<>();
    if (languageOf(launcher).readsArguments(code)) {
      String day = flag(code, "day");
      if (!day.isEmpty()) {
        forms.addAll(
            List.of(flag(code, "year") + day, flag(code, "year") + day + flag(code, "part")));
      }
      forms.addAll(USUAL_ARGUMENTS);
    }
    return Stream.concat(
            forms.stream().distinct().map(form -> List.of(form.split(" "))),
            Stream.of(List.<String>of()))
        .toList();
  }

  /** Such as "--day {day} ", if the code has that option. */
  private static String flag(String code, String name) {
    return Stream.of("--" + name, "-" + name.charAt(0))
        .filter(flag -> code.contains('"' + flag + '"') || code.contains("'" + flag + "'"))
        .map(flag -> flag + " {" + name + "} ")
        .findFirst()
        .orElse("");
  }

  private boolean isLauncher(String file) {
    return Language.of(file).isPresent()
        && LAUNCHER_NAME.matcher(SourceTree.stemOf(file)).matches()
        && !file.matches("(.*/)?(scripts?|tools?|templates?)/.*")
        && canStart(file)
        && repository.code(file).toLowerCase(Locale.ROOT).contains("day");
  }

  private boolean canStart(String file) {
    return languageOf(file).canStart(repository.code(file));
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

  private static Language languageOf(String file) {
    return Language.of(file).orElseThrow();
  }
}
