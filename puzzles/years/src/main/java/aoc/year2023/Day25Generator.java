package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Graphs.Edge;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Two groups of components, joined by three wires that share no end. No three wires can divide a
 * group, so the planted cut is the only one.
 *
 * <p>A group begins as five components that are all wired to each other. Each further one is put
 * into the middle of two wires at once, which gives it four wires and makes no cut smaller than
 * four. A few more wires are then added anywhere in the group.
 */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  private static final int CUT = 3;
  private static final int CORE = 5;

  /** Leaves most names of three letters free. */
  private static final int MOST_GROWTH = 4000;

  @Override
  public String generate(Choices choices) {
    List<List<String>> wires = new ArrayList<>();
    Set<String> names = new LinkedHashSet<>();
    List<String> left = addGroup(choices, names, wires);
    List<String> right = addGroup(choices, names, wires);
    IntStream.range(0, CUT).forEach(i -> wires.add(List.of(left.get(i), right.get(i))));
    return diagram(choices, List.copyOf(names), wires);
  }

  /** Adds a group's components and wires, and gives its ends of the cut. */
  private static List<String> addGroup(
      Choices choices, Set<String> names, List<List<String>> wires) {
    List<String> group = choices.list(CORE, () -> newName(choices, names));
    List<Edge> edges = new ArrayList<>();
    for (int high = 0; high < CORE; high++) {
      for (int low = 0; low < high; low++) {
        edges.add(new Edge(low, high));
      }
    }
    int growth = Math.min(MOST_GROWTH, choices.count(0, choices.between(690, 780)));
    choices.list(
        growth,
        () -> {
          splice(choices, edges, group.size());
          return group.add(newName(choices, names));
        });
    Set<Edge> all = new LinkedHashSet<>(edges);
    // This brings the wires of a component to 4.5 on average, as in real diagrams.
    all.addAll(choices.list(group.size() / 4, () -> Graphs.anyEdge(choices, group.size())));
    all.forEach(edge -> wires.add(List.of(group.get(edge.low()), group.get(edge.high()))));
    return choices.list(CUT, () -> group.remove(choices.between(0, group.size() - 1)));
  }

  /** Puts a new component into the middle of two wires that share no end. */
  private static void splice(Choices choices, List<Edge> edges, int component) {
    Edge one = edges.remove(choices.between(0, edges.size() - 1));
    int at = choices.between(0, edges.size() - 1);
    while (ends(one, edges.get(at)).distinct().count() < 4) {
      at = (at + 1) % edges.size();
    }
    ends(one, edges.remove(at)).forEach(end -> edges.add(new Edge(end, component)));
  }

  private static IntStream ends(Edge one, Edge other) {
    return IntStream.of(one.low(), one.high(), other.low(), other.high());
  }

  private static String newName(Choices choices, Set<String> names) {
    String name =
        choices.until(
            () -> Names.label(choices, Names.LOWER, 3, 3), label -> !names.contains(label));
    names.add(name);
    return name;
  }

  /** Lists each wire under whichever of its ends comes first in some order. */
  private static String diagram(Choices choices, List<String> names, List<List<String>> wires) {
    Map<String, Integer> ranks = new HashMap<>();
    choices.shuffled(names).forEach(name -> ranks.put(name, ranks.size()));
    Map<String, List<String>> listed = new LinkedHashMap<>();
    for (List<String> wire : wires) {
      List<String> ends = wire.stream().sorted(Comparator.comparing(ranks::get)).toList();
      listed.computeIfAbsent(ends.get(0), unused -> new ArrayList<>()).add(ends.get(1));
    }
    List<String> lines =
        choices.each(
            List.copyOf(listed.entrySet()),
            line -> line.getKey() + ": " + String.join(" ", choices.shuffled(line.getValue())));
    return String.join("\n", choices.shuffled(lines));
  }
}
