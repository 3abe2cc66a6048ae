package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Towels of one to eight stripes, nearly all the short ones among them, and designs of 40 to 60.
 * One colour has no towel of its own, and no towel has a certain ending with that colour. Designs
 * with that ending are impossible, which a search from the front finds out only at the very end.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final String COLOURS = "wubrg";

  /** How many towels are drawn of each length, from two stripes on. */
  private static final List<Integer> TOWELS = List.of(24, 124, 104, 83, 63, 42, 21);

  private static final int LONGEST_DESIGN = 60;

  /** Designs of one colour could have more arrangements than a long holds. */
  private static final double MOST_WAYS = 9e18;

  @Override
  public String generate(Choices choices) {
    char missing = choices.pick(COLOURS);
    String deadEnd = "" + choices.pick(COLOURS) + missing;
    List<String> towels = new ArrayList<>(List.of(COLOURS.replace("" + missing, "").split("")));
    for (int i = 0; i < TOWELS.size(); i++) {
      int stripes = i + 2;
      int count = Math.min(TOWELS.get(i), choices.count(0, TOWELS.get(i)));
      towels.addAll(Names.labels(choices, count, COLOURS, stripes, stripes));
    }
    towels.removeIf(towel -> towel.endsWith(deadEnd));
    List<String> designs =
        choices.list(
            choices.count(1, 400),
            () -> design(choices, towels, choices.chance(0.2) ? deadEnd : ""));
    Set<String> known = Set.copyOf(towels);
    choices.assume(designs.stream().mapToDouble(design -> ways(design, known)).sum() < MOST_WAYS);
    return String.join(", ", choices.shuffled(towels)) + "\n\n" + String.join("\n", designs);
  }

  private static double ways(String design, Set<String> towels) {
    double[] ways = new double[design.length() + 1];
    ways[0] = 1;
    for (int end = 1; end < ways.length; end++) {
      for (int start = Math.max(0, end - TOWELS.size() - 1); start < end; start++) {
        ways[end] += towels.contains(design.substring(start, end)) ? ways[start] : 0;
      }
    }
    return ways[design.length()];
  }

  /** Towels in a row, cut to a length, and then the ending. */
  private static String design(Choices choices, List<String> towels, String ending) {
    int length =
        Math.min(LONGEST_DESIGN, choices.side(3, choices.between(40, LONGEST_DESIGN)))
            - ending.length();
    StringBuilder design = new StringBuilder();
    while (design.length() < length) {
      design.append(choices.pick(towels));
    }
    return design.substring(0, length) + ending;
  }
}
