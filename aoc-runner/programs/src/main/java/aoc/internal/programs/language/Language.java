package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How to recognise, build and start the sources of one language. All that it offers are guesses,
 * the likeliest first: a wrong one costs only a run.
 */
public interface Language {
  /**
   * What can be told by looking at a source. The last three are regular expressions.
   *
   * @param tools what is run to build and start it, in words for the user
   * @param extensions such as "cc|cpp"
   * @param entryPoint is found in a source that can be started
   * @param arguments is found in one that reads its command line
   */
  record Looks(String name, String tools, String extensions, String entryPoint, String arguments) {
    public boolean canStart(String code) {
      return Pattern.compile(entryPoint).matcher(code).find();
    }

    public boolean readsArguments(String code) {
      return Pattern.compile(arguments).matcher(code).find();
    }
  }

  /**
   * A way to call a day's functions directly.
   *
   * @param part the part that it is for, or 0 for both
   */
  record Call(Recipe recipe, int part) {}

  Looks looks();

  /** The ways to run a day by starting at {@code entry}: the day's own file, or a launcher. */
  List<Recipe> programs(DayFile day, String entry);

  /**
   * The ways to run a day without any {@code main}. That reaches one whose launcher cannot be told
   * which day to run, and one whose {@code main} needs example files that are gone.
   */
  List<Call> calls(DayFile day);

  /** Adds what only a tool can tell, once the user has agreed that tools may run. */
  default Recipe withLibraries(Recipe recipe) {
    return recipe;
  }
}
