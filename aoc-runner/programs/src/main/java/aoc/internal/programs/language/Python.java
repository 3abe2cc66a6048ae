package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.List;
import java.util.regex.Pattern;

/** Python: a script, or a module of a package. */
final class Python implements Language {
  private static final Pattern FUNCTION =
      Pattern.compile("(?m)^def (?<name>\\w+)\\((?<parameters>[^)]*)");

  @Override
  public Looks looks() {
    return new Looks(
        "Python",
        "python3",
        "py",
        "\\bprint\\b|stdout|__main__|(?m)^[\\w.]+\\(",
        "\\bargv\\b|argparse|fileinput|\\bclick\\b|\\btyper\\b");
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    boolean importsRelatively = day.tree().code(entry).matches("(?s)(.*\\n)?from \\..*");
    List<String> command =
        importsRelatively
            ? List.of("python3", "-m", entry.replaceFirst("\\.py$", "").replace('/', '.'))
            : List.of("python3", day.named(entry));
    return List.of(day.recipe().with(Setting.COMMAND, command));
  }

  @Override
  public List<Call> calls(DayFile day) {
    return new Functions(day.code(), FUNCTION)
        .untypedCalls(day.recipe().with(Setting.COMMAND, List.of("python3")));
  }
}
