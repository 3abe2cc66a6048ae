package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The functions of a source, sorted by what their names suggest: "partOne", "parse", "solve". */
final class Functions {
  private static final String PART =
      "(?i)((d(ay)?_?\\d+_?)?(solve|get|run|do|calculate|compute|answer)?_?((star|task|puzzle|solution|problem|solve|p)_?(%1$s)|%2$s_?(part|star|task)?)|\\w*part_?(%1$s))_?(answer|solution|result)?";
  private static final List<String> PARTS =
      List.of(PART.formatted("1|one|a", "first"), PART.formatted("2|two|b", "second"));
  private static final String WHOLE =
      "(?i)solver?|run|execute|default|((run|solve|get|print|show)_?)?(solutions?|answers?|day)_?\\d*";
  private static final String FILE_NAME = "(?is).*(file|path).*";
  private static final String PREPARES =
      "(?i)(parse|init|setup|prepare|load|read|process|convert|transform)_?(input|data|ialize|file|lines)?|(input_)?generator";

  /**
   * A function's heading.
   *
   * @param parameters all that stands between its brackets
   */
  record Heading(String name, String parameters) {}

  private final List<Heading> all;

  /** The pattern's groups "name" and "parameters" are those of a function that can be called. */
  Functions(String code, Pattern heading) {
    this(code, heading, name -> true);
  }

  Functions(String code, Pattern heading, Predicate<String> isInReach) {
    List<Heading> found = new ArrayList<>();
    for (Matcher each = heading.matcher(code); each.find(); ) {
      if (found.stream().noneMatch(earlier -> earlier.name().equals(each.group("name")))) {
        found.add(new Heading(each.group("name"), each.group("parameters").strip()));
      }
    }
    all = found.stream().filter(each -> isInReach.test(each.name())).toList();
  }

  List<Heading> ofPart(int part) {
    return named(PARTS.get(part - 1));
  }

  /** Those that may do both parts. */
  List<Heading> ofWholeDay() {
    return named(WHOLE);
  }

  /** One that may have to be called before a part, which may take its result. */
  Optional<Heading> preparing() {
    return named(PREPARES).stream().findFirst();
  }

  /** What a driver calls, by the label of its result: each part, or else the whole day. */
  Map<String, Heading> toDrive() {
    Map<String, Heading> labelled = new TreeMap<>();
    for (int part = 1; part <= PARTS.size(); part++) {
      String label = "Part " + part;
      ofPart(part).stream().findFirst().ifPresent(heading -> labelled.put(label, heading));
    }
    if (labelled.isEmpty()) {
      ofWholeDay().stream().findFirst().ifPresent(heading -> labelled.put("Result", heading));
    }
    return labelled;
  }

  /** Each function that may be a part, alone and after the one that prepares. */
  List<Language.Call> calls(Recipe recipe) {
    List<Language.Call> calls = new ArrayList<>();
    List<String> preparing = preparing().stream().map(Heading::name).toList();
    for (List<String> before : Stream.of(List.<String>of(), preparing).distinct().toList()) {
      for (int part : List.of(1, 2, 0)) {
        for (Heading heading : part == 0 ? ofWholeDay() : ofPart(part)) {
          List<String> names = Stream.concat(before.stream(), Stream.of(heading.name())).toList();
          calls.add(new Language.Call(recipe.with(Setting.CALL, names), part));
        }
      }
    }
    return calls;
  }

  /** Without types to go by, a function is offered the input's text, its lines, and its file. */
  List<Language.Call> untypedCalls(Recipe recipe) {
    List<List<String>> forms = new ArrayList<>(List.of(List.of()));
    if (all.stream().anyMatch(each -> !each.parameters().isEmpty())) {
      forms.add(List.of("lines"));
    }
    if (all.stream().anyMatch(each -> each.parameters().matches(FILE_NAME))) {
      forms.add(0, List.of("{input}"));
    }
    return forms.stream()
        .flatMap(form -> calls(recipe.with(Setting.ARGUMENTS, form)).stream())
        .toList();
  }

  /** The shortest names first: "part1" is more likely the part than "parsePart1" is. */
  private List<Heading> named(String form) {
    return all.stream()
        .filter(each -> each.name().matches(form))
        .sorted(Comparator.comparing(each -> each.name().length()))
        .limit(2)
        .toList();
  }
}
