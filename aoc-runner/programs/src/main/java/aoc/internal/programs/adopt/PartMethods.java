package aoc.internal.programs.adopt;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the methods of a Java, Kotlin or Python day that can be called directly. That reaches a day
 * whose launcher cannot be told which to run, and one whose {@code main} needs example files that
 * are gone.
 */
final class PartMethods {
  private static final Pattern DECLARED =
      Pattern.compile(
          "(?:\\bfun|\\b(?!return\\b|new\\b|else\\b)\\w+|(?<!-)>|])[ \\t]+(\\w+)\\s*\\([^()]*\\)\\s*(?:[{:=]|throws)");
  private static final Pattern PYTHON_FUNCTION = Pattern.compile("(?m)^def (\\w+)");
  private static final String PART =
      "(?i)(solve|get|run|do|calculate|compute|answer)?_?((part|star|task|puzzle|solution|problem|solve|p)_?(%s)|%s_?(part|star|task)?)_?(answer|solution|result)?";
  private static final List<String> PART_NAMES =
      List.of(PART.formatted("1|one|a", "first"), PART.formatted("2|two|b", "second"));
  private static final String WHOLE = "solve|run|execute|solution|getSolution|answer";
  private static final String PREPARES =
      "(parse|init|setup|setUp|prepare|load|read|process)(Input|Data|ialize|File)?";

  private PartMethods() {}

  static List<Start> starts(String file, String code, Recipe recipe, int partOfFile) {
    List<String> names =
        DECLARED.matcher(code).results().map(found -> found.group(1)).distinct().toList();
    List<String> first =
        names.stream()
            .filter(name -> name.matches(PREPARES) && code.contains("void " + name))
            .limit(1)
            .toList();
    List<String> partOne = named(names, PART_NAMES.get(0));
    List<Start> starts = new ArrayList<>();
    BiConsumer<List<String>, Integer> offer =
        (calls, part) -> {
          Recipe calling = recipe.with(Setting.CALL, calls);
          starts.add(new Start(Start.Kind.CALL, file, calling, part));
          if (code.matches(
              "(?s).*\\(\\s*(final )?String (file|path|\\w*(File|Path|[nN]ame))\\w*\\s*\\).*")) {
            starts.add(
                new Start(
                    Start.Kind.CALL,
                    file,
                    calling.with(Setting.ARGUMENTS, List.of("{input}")),
                    part));
          }
        };
    for (List<String> before : Stream.of(List.<String>of(), first).distinct().toList()) {
      partOne.forEach(name -> offer.accept(join(before, List.of(name)), 1));
      for (String name : named(names, PART_NAMES.get(1))) {
        offer.accept(join(before, List.of(name)), 2);
        partOne.forEach(earlier -> offer.accept(join(before, List.of(earlier, name)), 2));
      }
      named(names, WHOLE).forEach(name -> offer.accept(join(before, List.of(name)), partOfFile));
    }
    return starts;
  }

  /**
   * A Python function does not say what it takes, so it is offered the text, the lines, and each
   * parsed.
   */
  static List<Start> pythonStarts(String file, String code) {
    List<String> names =
        PYTHON_FUNCTION.matcher(code).results().map(found -> found.group(1)).toList();
    List<String> parser = named(names, "parse(_?input|_data|_lines)?").stream().limit(1).toList();
    Recipe recipe =
        Recipe.DEFAULT.with(Setting.FILES, file).with(Setting.COMMAND, List.of("python3"));
    List<Start> starts = new ArrayList<>();
    for (int part = 1; part <= PART_NAMES.size(); part++) {
      for (String name : named(names, PART_NAMES.get(part - 1))) {
        for (List<String> before : Stream.of(List.<String>of(), parser).distinct().toList()) {
          Recipe calling = recipe.with(Setting.CALL, join(before, List.of(name)));
          starts.add(new Start(Start.Kind.CALL, file, calling, part));
          starts.add(
              new Start(
                  Start.Kind.CALL, file, calling.with(Setting.ARGUMENTS, List.of("lines")), part));
        }
      }
    }
    return starts;
  }

  private static List<String> named(List<String> names, String form) {
    return names.stream().filter(name -> name.matches(form)).limit(2).toList();
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
