package aoc.internal.patterns;

import aoc.api.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * Reads a rule as people and programs spell it, for every command: {@code B3/S23}, {@code b3s23},
 * {@code S23/B3}, {@code 23/3} and {@code Life} are all the same. What the two halves may hold, be
 * it Hensel letters or counts above 9, is left to the puzzle.
 */
public final class RuleText {
  private static final String HALF = "(?:[0-9,][-0-9,aceijknqrtwyz]*+)?";
  private static final String BIRTHS = "(?<births>" + HALF + ")";
  private static final String SURVIVALS = "(?<survivals>" + HALF + ")";
  private static final List<String> SPELLINGS =
      List.of(
          "b" + BIRTHS + "[/_]?s" + SURVIVALS,
          "s" + SURVIVALS + "_?b" + BIRTHS,
          "s?" + SURVIVALS + "/b?" + BIRTHS);

  /** A kind of rule that nothing here can run, and the look of its name in lower case. */
  private record Family(String regex, String what) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family(
              ".*:[ptkcs].*", "it is on a bounded grid, and only the unbounded plane is supported"),
          new Family(
              "r\\d+,c\\d.*",
              "it is a Larger than Life rule, which looks beyond the nearest cells"),
          new Family("map.{20,}", "it is a MAP rule, which may depend on direction"),
          new Family(
              "[^/]*/[^/]*/[cg]?\\d+[hv]?|g\\d+b.*|b\\d.*s.*g\\d+",
              "it is a Generations rule, which has more than two states"),
          new Family("[bs0-9/].*[0-9s/]h", "it is for a hexagonal grid"),
          new Family(
              "[bs0-9/].*[0-9s/]v", "it is for the von Neumann neighbourhood, of four cells"));

  private RuleText() {}

  /**
   * The rule as {@code B3/S23}; throws a {@link BadInputException} that says what it is instead.
   */
  public static String birthFirst(String text) {
    return tryBirthFirst(text).orElseThrow(() -> refusal(text));
  }

  /** The rule as {@code B3/S23}, if it has such a form. */
  static Optional<String> tryBirthFirst(String text) {
    String name = plain(text).replaceFirst("history$", "");
    if (name.equals("life")) {
      return Optional.of("B3/S23");
    }
    for (String spelling : SPELLINGS) {
      Matcher halves = java.util.regex.Pattern.compile(spelling).matcher(name);
      if (halves.matches()) {
        return Optional.of("B" + halves.group("births") + "/S" + halves.group("survivals"));
      }
    }
    return Optional.empty();
  }

  /** Whether it is like {@code LifeHistory}, whose extra states only colour the cells of Life. */
  static boolean keepsHistory(String text) {
    return plain(text).replaceFirst(":.*", "").endsWith("history");
  }

  private static BadInputException refusal(String text) {
    String reason =
        FAMILIES.stream()
            .filter(family -> plain(text).matches(family.regex()))
            .map(Family::what)
            .findFirst()
            .orElse("write it like B3/S23 or 23/3; rules with tables of their own cannot be run");
    return new BadInputException("unsupported rule '" + text + "': " + reason);
  }

  private static String plain(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }
}
