package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Runs of capitals, grouped under markers, which are grouped under further markers. No marker
 * reaches out of the section around it. In some files a few runs have no marker of their own.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  /** Deep enough for a length that needs a long, and far from overflowing one. */
  private static final int DEEPEST = 7;

  @Override
  public String generate(Choices choices) {
    double bare = choices.rate(0.02);
    List<String> runs =
        choices.list(
            choices.count(1, choices.between(500, 700)),
            () -> {
              String run = Names.label(choices, Names.UPPER, 1, choices.chance(0.3) ? 35 : 12);
              return choices.chance(bare) ? run : marked(choices, run);
            });
    return grouped(choices, runs, 1);
  }

  /** Cuts the runs into a few groups, and puts a marker before each group of several. */
  private static String grouped(Choices choices, List<String> runs, int depth) {
    if (depth == DEEPEST) {
      return String.join("", runs);
    }
    Set<Integer> ends = new TreeSet<>(List.of(runs.size()));
    ends.addAll(choices.list(choices.between(0, 5), () -> choices.between(1, runs.size())));
    StringBuilder text = new StringBuilder();
    int start = 0;
    for (int end : ends) {
      List<String> group = runs.subList(start, end);
      text.append(
          group.size() > 1 || choices.chance(0.1)
              ? marked(choices, grouped(choices, group, depth + 1))
              : group.get(0));
      start = end;
    }
    return text.toString();
  }

  private static String marked(Choices choices, String section) {
    return "(" + section.length() + "x" + choices.between(1, 15) + ")" + section;
  }
}
