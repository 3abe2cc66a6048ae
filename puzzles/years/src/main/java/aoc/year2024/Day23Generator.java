package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Forty groups of 13 computers, in which each computer has 13 links. One group is fully linked, and
 * every other lacks just one link. No computer has more than two links out of its group, which is
 * too few for a rival party across groups.
 */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  private static final int GROUP = 13;

  /** So many pairs of groups use up all names of two letters. */
  private static final int MOST_PAIRS = 26;

  /** The t comes first, so that it stays when names are shrunk. */
  private static final String LETTERS = "t" + Names.LOWER.replace("t", "");

  @Override
  public String generate(Choices choices) {
    int members = Math.min(GROUP, choices.side(4, GROUP));
    int pairs = Math.min(MOST_PAIRS, choices.count(1, 20));
    Supplier<String> names = Names.unused(choices, LETTERS, 2, 2);
    List<List<String>> groups = choices.list(2 * pairs, () -> choices.list(members, names));
    List<String> links = new ArrayList<>();
    for (int member = 0; member < members; member++) {
      List<List<String>> paired = choices.shuffled(groups);
      for (int i = 0; i < paired.size(); i += 2) {
        links.add(link(choices, paired.get(i).get(member), paired.get(i + 1).get(member)));
      }
    }
    for (int i = 0; i < groups.size(); i++) {
      List<String> group = groups.get(i);
      // Group 0 is the party. In the others, the first two members are not linked to each other...
      for (int high = i == 0 ? 1 : 2; high < members; high++) {
        for (String low : group.subList(0, high)) {
          links.add(link(choices, low, group.get(high)));
        }
      }
      // ...but to those of the groups before and after, in a ring.
      int next = i % (groups.size() - 1) + 1;
      if (i > 0 && next != i) {
        links.add(link(choices, group.get(0), groups.get(next).get(1)));
      }
    }
    return String.join("\n", choices.shuffled(links));
  }

  private static String link(Choices choices, String one, String other) {
    return choices.chance(0.5) ? other + "-" + one : one + "-" + other;
  }
}
