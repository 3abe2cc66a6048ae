package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import java.util.List;
import java.util.regex.Pattern;

/** Java, compiled by javac alone, whatever tool its project uses. */
record Java(JvmProject project) implements Language {
  private static final Pattern METHOD =
      Pattern.compile(
          "(?:\\b(?!return\\b|new\\b|else\\b)\\w+|(?<!-)>|])[ \\t]+(?<name>\\w+)\\s*\\((?<parameters>[^()]*)\\)\\s*(?:\\{|throws)");

  @Override
  public Looks looks() {
    return new Looks(
        "Java",
        "javac and java, and mvn for libraries",
        "java",
        "\\bvoid\\s+main\\s*\\(",
        "\\bargs\\s*(\\[\\s*\\w|\\.length)|[(,]\\s*args\\s*\\)");
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    return List.of(project.recipe(day, project.sources().classOf(entry)));
  }

  @Override
  public List<Call> calls(DayFile day) {
    return project.calls(day, METHOD, project.sources().classOf(day.path()));
  }

  @Override
  public Recipe withLibraries(Recipe recipe) {
    return project.withLibraries(recipe);
  }
}
