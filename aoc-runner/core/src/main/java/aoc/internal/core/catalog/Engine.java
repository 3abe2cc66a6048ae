package aoc.internal.core.catalog;

import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.store.Sample;
import java.util.List;
import java.util.Optional;

/**
 * What is known of a solver without running it: plain data, which a worker can send to its parent.
 */
public record Engine(
    PuzzleId puzzle,
    String name,
    String plugin,
    Origin origin,
    int preference,
    boolean independent,
    List<Parameter> parameters,
    List<Sample> examples)
    implements Comparable<Engine> {

  /** The value that a parameter has unless it is set; empty if the engine does not take it. */
  public Optional<String> defaultOf(String parameter, Part part) {
    return parameters.stream()
        .filter(each -> each.name().equals(parameter))
        .map(each -> each.defaultValue(part))
        .findFirst();
  }

  /** Whether it comes from the workspace, its programs or a plugin. All others are bundled. */
  public boolean isYours() {
    return origin != Origin.BUNDLED;
  }

  /** Calendar order, with each puzzle's default engine first. */
  @Override
  public int compareTo(Engine other) {
    int order = puzzle.compareTo(other.puzzle);
    order = order != 0 ? order : origin.compareTo(other.origin);
    return order != 0 ? order : Integer.compare(other.preference, preference);
  }
}
