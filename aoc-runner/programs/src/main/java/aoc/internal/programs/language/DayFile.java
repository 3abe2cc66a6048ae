package aoc.internal.programs.language;

import aoc.internal.programs.Additions;
import aoc.internal.programs.Imports;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One of a day's sources, with those around it.
 *
 * @param related the day's other sources, and those that all the days of its year share
 */
public record DayFile(SourceTree tree, Imports imports, String path, List<String> related) {
  /** A macro or a call that gives the folder in which the program was compiled. */
  private static final Pattern NAMES_ITS_SOURCE =
      Pattern.compile("CARGO_MANIFEST_DIR|\\bfile!\\(|runtime\\.Caller|__FILE__");

  String code() {
    return tree.code(path);
  }

  Recipe recipe() {
    return Recipe.DEFAULT.with(Setting.FILES, path);
  }

  /** A file as a recipe names it, so that one recipe can serve all days. */
  String named(String file) {
    return file.equals(path) ? "{file}" : file;
  }

  /**
   * The recipe of a compiled program. One that embeds its input, or looks for it beside its source,
   * has to be built where the input is.
   */
  Recipe built(String entry, List<List<String>> steps, String program) {
    boolean isTiedToItsBuild =
        imports.of(List.of(path, entry)).stream()
            .map(
                file ->
                    tree.words(file).replaceFirst("(?s)#\\[cfg\\(test\\)]\\s*mod \\w+ \\{.*", ""))
            .anyMatch(text -> Additions.embedsFiles(text) || NAMES_ITS_SOURCE.matcher(text).find());
    return recipe()
        .with(Setting.BUILD, steps)
        .with(Setting.REBUILD, isTiedToItsBuild)
        .with(Setting.COMMAND, List.of("{build}/" + program));
  }
}
