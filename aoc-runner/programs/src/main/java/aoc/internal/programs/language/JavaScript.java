package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.List;
import java.util.regex.Pattern;

/** JavaScript, run by Node. */
final class JavaScript implements Language {
  static final String ENTRY_POINT = "console\\.|stdout|(?m)^(await |void )?[\\w.]+\\(|(?m)^\\(";
  static final String ARGUMENTS = "\\bargv\\b|yargs|commander|Deno\\.args";

  /** A function, a method, or a name that is given an arrow function. */
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(?m)(?:\\bfunction |\\bconst |\\bexports\\.|^[ \\t]+(?:(?:public|static|async) )*)(?<name>\\w+)"
              + "(?: ?(?::[^=\\n]+)?[=:] ?(?:async )?(?:function ?)?)?\\((?<parameters>[^)]*)\\)\\s*(?:[:{]|=>)");

  /** Up to the parameters of a function that is exported as the whole module. */
  private static final Pattern DEFAULT_EXPORT =
      Pattern.compile(
          "(?:export default|module\\.exports ?=) ?(?:async )?(?:function ?\\w*)? ?\\(");

  @Override
  public Looks looks() {
    return new Looks("JavaScript", "node, and npm for packages", "[mc]?js", ENTRY_POINT, ARGUMENTS);
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    return List.of(recipe(day, entry).with(Setting.COMMAND, List.of("node", day.named(entry))));
  }

  @Override
  public List<Call> calls(DayFile day) {
    return exportedBy(day)
        .untypedCalls(recipe(day, day.path()).with(Setting.COMMAND, List.of("node")));
  }

  /** Those that an export names, and the methods of whatever is exported. */
  static Functions exportedBy(DayFile day) {
    String reachable =
        "(?m)\\bexports?\\b(.*|[^{}();]*\\{[^{}]*)\\b%1$s\\b|^[ \\t]+(\\w+ )*%1$s ?[(:=].*[{>]$";
    String code = DEFAULT_EXPORT.matcher(day.code()).replaceAll("export function default(");
    return new Functions(
        code.contains("export") ? code : "",
        FUNCTION,
        name -> Pattern.compile(reachable.formatted(name)).matcher(code).find());
  }

  private static Recipe recipe(DayFile day, String entry) {
    return day.recipe().with(Setting.BUILD, Npm.installation(day, entry).stream().toList());
  }
}
