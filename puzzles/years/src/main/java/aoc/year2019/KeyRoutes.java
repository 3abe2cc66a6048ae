package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The ways from an entrance or a key of day 18 to each key. Where tunnels form loops, a longer way
 * may need fewer keys, so every way is kept that no other beats in both respects.
 */
final class KeyRoutes {

  /**
   * A way to a key.
   *
   * @param key 0 for a
   * @param needs the keys of the doors on the way, and the keys that lie on it
   */
  record Route(int key, int steps, int needs) {}

  /** A way to a letter, on which the keys are needed that have been passed before it. */
  private record Way(Point end, int steps, int needs) {}

  private final CharGrid map;
  private final Map<Point, List<Way>> tunnels = new HashMap<>();
  private final Budget budget = new Budget(20_000_000, "there are too many ways between the keys");

  KeyRoutes(CharGrid map) {
    this.map = map;
  }

  List<Route> from(Point start) {
    List<Route> routes = new ArrayList<>();
    Map<Point, List<Way>> kept = new HashMap<>();
    Queue<Way> ways = new PriorityQueue<>(Comparator.comparingInt(Way::steps));
    ways.add(new Way(start, 0, 0));
    while (!ways.isEmpty()) {
      Way way = ways.remove();
      List<Way> shorter = kept.computeIfAbsent(way.end(), end -> new ArrayList<>());
      budget.spend(shorter.size() + 10);
      if (isBeaten(way, shorter)) {
        continue;
      }
      shorter.add(way);
      char tile = map.get(way.end());
      if (Vault.isKey(tile) && way.steps() > 0) {
        routes.add(new Route(tile - 'a', way.steps(), way.needs()));
      }
      for (Way tunnel : tunnels.computeIfAbsent(way.end(), this::tunnelsFrom)) {
        ways.add(
            new Way(tunnel.end(), way.steps() + tunnel.steps(), way.needs() | Vault.bit(tile)));
      }
    }
    return routes;
  }

  private static boolean isBeaten(Way way, List<Way> shorter) {
    for (Way other : shorter) {
      if ((other.needs() & ~way.needs()) == 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * The shortest ways to the letters that can be reached without passing another, by breadth-first
   * search.
   */
  private List<Way> tunnelsFrom(Point start) {
    List<Way> found = new ArrayList<>();
    CharGrid unseen = map.copy();
    budget.spend((long) map.width() * map.height() / 16);
    unseen.set(start, '#');
    Queue<Way> queue = new ArrayDeque<>(List.of(new Way(start, 0, 0)));
    while (!queue.isEmpty()) {
      Way way = queue.remove();
      for (Direction direction : Direction.ALL) {
        Point next = way.end().step(direction);
        char tile = unseen.get(next);
        if (!Vault.isWall(tile)) {
          unseen.set(next, '#');
          (Vault.bit(tile) == 0 ? queue : found).add(new Way(next, way.steps() + 1, 0));
        }
      }
    }
    return found;
  }
}
