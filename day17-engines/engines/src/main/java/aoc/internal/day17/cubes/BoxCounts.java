package aoc.internal.day17.cubes;

import aoc.day17.api.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** For each point, the active cubes in the box of side 3 around it, the point itself included. */
final class BoxCounts {
  private final Map<Point, Integer> counts = new HashMap<>();
  private final Rule rule;
  private final int crowded;

  BoxCounts(Rule rule) {
    this.rule = rule;
    this.crowded = rule.largestCount() + 2;
  }

  void add(Point point, int weight) {
    counts.merge(point, weight, (a, b) -> Math.min(a + b, crowded));
  }

  /** The points that are active after the cycle. */
  Set<Point> next(Set<Point> active) {
    Set<Point> next = new HashSet<>();
    counts.forEach(
        (point, count) -> {
          boolean wasActive = active.contains(point);
          if (rule.next(wasActive, wasActive ? count - 1 : count)) {
            next.add(point);
          }
        });
    return next;
  }
}
