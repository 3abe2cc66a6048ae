package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rules for every pair of 49 pages, and updates of an odd length. The pages stand in a ring, each
 * before the half of the others that follows it, so the rules as a whole have cycles. An update
 * keeps within one half of the ring, where they give one order.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    // There are only 89 page numbers, from 11 to 99.
    int reach = Math.min(44, choices.side(2, 24));
    List<Integer> ring =
        choices.shuffled(IntStream.rangeClosed(11, 99).boxed().toList()).subList(0, 2 * reach + 1);
    List<String> rules = new ArrayList<>();
    for (int i = 0; i < ring.size(); i++) {
      for (int ahead = 1; ahead <= reach; ahead++) {
        rules.add(ring.get(i) + "|" + ring.get((i + ahead) % ring.size()));
      }
    }
    return String.join("\n", choices.shuffled(rules))
        + "\n\n"
        + choices.lines(
            choices.count(1, choices.between(170, 220)),
            () -> Layouts.joined(",", update(choices, ring)));
  }

  private static List<Integer> update(Choices choices, List<Integer> ring) {
    int reach = ring.size() / 2;
    int first = choices.between(0, ring.size() - 1);
    // From 5 to 23 pages at real size.
    int length = 2 * choices.between(reach > 4 ? 2 : 1, Math.max(1, (reach - 1) / 2)) + 1;
    List<Integer> pages =
        new ArrayList<>(
            choices.shuffled(Graphs.nodes(reach + 1)).stream()
                .limit(length)
                .sorted()
                .map(ahead -> ring.get((first + ahead) % ring.size()))
                .toList());
    if (choices.chance(0.1)) {
      int pair = choices.tricky(0, length - 2);
      Collections.swap(pages, pair, pair + 1);
    }
    return choices.chance(0.45) ? choices.shuffled(pages) : pages;
  }
}
