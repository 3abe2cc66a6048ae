package aoc.internal.core.catalog;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something that failed to load.
 *
 * @param puzzle the puzzle it was meant for, where that can be told
 * @param detail more lines for whoever wants to run it, such as the compiler's
 */
public record Problem(String plugin, String summary, Optional<PuzzleId> puzzle, String detail) {
  public Problem(String plugin, String summary) {
    this(plugin, summary, Optional.empty(), "");
  }

  /**
   * A class that failed before it could name its puzzle. In a workspace, its own name often does.
   */
  public static Problem ofClass(String plugin, String className, String why) {
    return new Problem(
        plugin,
        className + " did not load: " + why,
        plugin.equals(Plugin.WORKSPACE) ? guessPuzzle("", className) : Optional.empty(),
        "");
  }

  /** The puzzle that a source spells out, or that a name such as year2020/Day01 suggests. */
  public static Optional<PuzzleId> guessPuzzle(String source, String name) {
    return Stream.of(
            Pattern.compile("new\\s+PuzzleId\\(\\s*(20\\d\\d)\\s*,\\s*(\\d\\d?)\\s*\\)")
                .matcher(source),
            Pattern.compile("(?i)(20\\d\\d).*day_?(\\d\\d?)").matcher(name))
        .filter(Matcher::find)
        .findFirst()
        .flatMap(
            found -> {
              try {
                return Optional.of(
                    new PuzzleId(
                        Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))));
              } catch (BadInputException noSuchDay) {
                return Optional.empty();
              }
            });
  }

  /** Whether it is about a generator, as far as the name of its class or file tells. */
  public boolean namesGenerator() {
    return summary
        .split(" (did|does) not |: ", 2)[0]
        .toLowerCase(Locale.ROOT)
        .contains("generator");
  }

  @Override
  public String toString() {
    return (plugin.equals(Plugin.WORKSPACE) ? "workspace: " : "plugin " + plugin + ": ") + summary;
  }
}
