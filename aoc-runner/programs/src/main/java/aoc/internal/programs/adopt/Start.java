package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.List;

/**
 * One way in which a day might be started. It is a guess until a run has borne it out.
 *
 * @param source the file whose code starts: the day's own, or a launcher
 * @param recipe how to build and start it, with placeholders for the day and the part
 * @param part the part that it seems to be for, or 0
 */
public record Start(Start.Kind kind, String source, Recipe recipe, int part) {
  /** In the order in which they are tried. */
  public enum Kind {
    /** The day's file is a program. */
    ITSELF,
    /** A program that serves all days is told this one. */
    LAUNCHER,
    /** The day's methods are called directly. */
    CALL
  }

  /** What the starts of different days have in common if they work alike. */
  List<Object> style() {
    return List.of(
        kind,
        kind == Kind.LAUNCHER ? source : "",
        recipe.words(Setting.ARGUMENTS),
        recipe.words(Setting.CALL));
  }

  /** A launcher that is not told the day may run any, or all. */
  boolean surelyRunsItsDay() {
    return kind != Kind.LAUNCHER || !recipe.words(Setting.ARGUMENTS).isEmpty();
  }

  boolean isForOnePart() {
    return part != 0 || recipe.words(Setting.ARGUMENTS).contains("{part}");
  }

  boolean isForAnother(Part wanted) {
    return part != 0 && part != wanted.number();
  }
}
