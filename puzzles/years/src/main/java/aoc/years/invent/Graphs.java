package aoc.years.invent;

import aoc.toolkit.Choices;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Made-up trees and graphs, whose nodes are numbered from 0. */
public final class Graphs {
  /** A link between two nodes, the lower one first. */
  public record Edge(int low, int high) {}

  private Graphs() {}

  /** The numbers from 0 up to, but without, a count. */
  public static List<Integer> nodes(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  /**
   * A tree with the root 0. Edge {@code i} joins node {@code i + 1} to its parent, which is lower.
   *
   * @param chain the chance that a node hangs from the one just before it: 0 gives a bush, 1 a line
   */
  public static List<Edge> tree(Choices choices, int nodes, double chain) {
    return choices.each(
        nodes(nodes).subList(1, nodes),
        node -> new Edge(choices.chance(chain) ? node - 1 : choices.between(0, node - 1), node));
  }

  /** A tree, and up to {@code extra} more edges. No edge is there twice, or is a loop. */
  public static List<Edge> connected(Choices choices, int nodes, double chain, int extra) {
    Set<Edge> edges = new LinkedHashSet<>(tree(choices, nodes, chain));
    edges.addAll(choices.list(nodes < 2 ? 0 : extra, () -> anyEdge(choices, nodes)));
    return new ArrayList<>(edges);
  }

  /** A link between any two different nodes. */
  public static Edge anyEdge(Choices choices, int nodes) {
    int one = choices.between(0, nodes - 1);
    int other = (one + choices.between(1, nodes - 1)) % nodes;
    return new Edge(Math.min(one, other), Math.max(one, other));
  }

  /** For each node, those that it is linked to. */
  public static List<List<Integer>> neighbours(int nodes, List<Edge> edges) {
    List<List<Integer>> neighbours =
        nodes(nodes).stream().<List<Integer>>map(node -> new ArrayList<>()).toList();
    for (Edge edge : edges) {
      neighbours.get(edge.low()).add(edge.high());
      neighbours.get(edge.high()).add(edge.low());
    }
    return neighbours;
  }
}
