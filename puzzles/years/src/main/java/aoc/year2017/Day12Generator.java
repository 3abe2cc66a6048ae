package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Programs in order, each with its pipes in order. They are dealt into groups, a few large and many
 * small, of which the first has program 0. A group is a tree, with a pipe from one program to
 * itself and sometimes a few more pipes.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {

  @Override
  public String generate(Choices choices) {
    int count = choices.count(1, 2000);
    List<Integer> ids = choices.shuffled(Graphs.nodes(count).subList(1, count));
    ids.add(0, 0);
    List<Set<Integer>> pipes = Stream.<Set<Integer>>generate(TreeSet::new).limit(count).toList();
    double extra = choices.rate(0.05);
    int dealt = 0;
    while (dealt < count) {
      int most = dealt == 0 || choices.chance(0.05) ? choices.side(3, 200) : 8;
      int size = Math.min(count - dealt, choices.between(1, most));
      join(
          choices, choices.shuffled(ids.subList(dealt, dealt + size)), (int) (extra * size), pipes);
      dealt += size;
    }
    return Layouts.numbered(
        pipes, (number, ends) -> (number - 1) + " <-> " + Layouts.joined(", ", List.copyOf(ends)));
  }

  private static void join(
      Choices choices, List<Integer> group, int extra, List<Set<Integer>> pipes) {
    pipes.get(group.get(0)).add(group.get(0));
    for (Graphs.Edge edge : Graphs.connected(choices, group.size(), 0.4, extra)) {
      int one = group.get(edge.low());
      int other = group.get(edge.high());
      pipes.get(one).add(other);
      pipes.get(other).add(one);
    }
  }
}
