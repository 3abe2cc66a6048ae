package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.SourceTree;
import java.util.List;
import java.util.regex.Pattern;

/** Kotlin. A function that is in no class belongs to one named after its file, as "Day01Kt". */
record Kotlin(JvmProject project) implements Language {
  private static final Pattern FUNCTION =
      Pattern.compile("\\bfun[ \\t]+(?<name>\\w+)\\s*\\((?<parameters>[^()]*)\\)");

  @Override
  public Looks looks() {
    return new Looks(
        "Kotlin",
        "kotlinc and java, and mvn for libraries and for a kotlinc that is not installed",
        "kt",
        "\\bfun\\s+main\\s*\\(",
        "\\bargs\\s*[\\[.]");
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    return List.of(
        project.recipe(day, classOf(entry, day.tree().code(entry).contains("@JvmStatic"))));
  }

  @Override
  public List<Call> calls(DayFile day) {
    boolean hasClass =
        Pattern.compile("(class|object)\\s+" + Pattern.quote(SourceTree.stemOf(day.path())) + "\\b")
            .matcher(day.code())
            .find();
    return project.calls(day, FUNCTION, classOf(day.path(), hasClass));
  }

  @Override
  public Recipe withLibraries(Recipe recipe) {
    return project.withLibraries(recipe);
  }

  private String classOf(String file, boolean isDeclared) {
    return isDeclared
        ? project.sources().qualified(file, SourceTree.stemOf(file))
        : project.sources().classOf(file);
  }
}
