package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Point;
import aoc.years.Budget;
import aoc.years.FramedGrid;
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

  /**
   * A way to the cell of a letter, on which the keys are needed that have been passed before it.
   */
  private record Way(int end, int steps, int needs) {}

  private final FramedGrid map;
  private final Map<Integer, List<Way>> tunnels = new HashMap<>();
  private final Budget budget = new Budget(20_000_000, "there are too many ways between the keys");

  KeyRoutes(CharGrid map) {
    this.map = FramedGrid.of(map);
  }

  /** Dijkstra's algorithm from letter to letter, which may come to one letter in several ways. */
  List<Route> from(Point start) {
    List<Route> routes = new ArrayList<>();
    Map<Integer, List<Way>> kept = new HashMap<>();
    Queue<Way> ways = new PriorityQueue<>(Comparator.comparingInt(Way::steps));
    ways.add(new Way(map.cell(start), 0, 0));
    while (!ways.isEmpty()) {
      Way way = ways.remove();
      List<Way> shorter = kept.computeIfAbsent(way.end(), end -> new ArrayList<>());
      budget.spend(shorter.size() + 10);
      if (isBeaten(way, shorter)) {
        continue;
      }
      shorter.add(way);
      char tile = map.cells()[way.end()];
      // A way through a key's own door can never fetch that key.
      if (Vault.isKey(tile) && way.steps() > 0 && (way.needs() & Vault.bit(tile)) == 0) {
        routes.add(new Route(tile - 'a', way.steps(), way.needs()));
      }
      for (Way tunnel : tunnels.computeIfAbsent(way.end(), this::tunnelsFrom)) {
        ways.add(
            new Way(tunnel.end(), way.steps() + tunnel.steps(), way.needs() | Vault.bit(tile)));
      }
    }
    return routes;
  }

  /** Whether one of the shorter ways needs only keys that this one needs too. */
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
  private List<Way> tunnelsFrom(int start) {
    List<Way> found = new ArrayList<>();
    char[] unseen = map.cells().clone();
    int[] steps = map.steps();
    budget.spend(unseen.length / 16);
    unseen[start] = '#';
    Queue<Way> queue = new ArrayDeque<>(List.of(new Way(start, 0, 0)));
    while (!queue.isEmpty()) {
      Way way = queue.remove();
      for (int step : steps) {
        int next = way.end() + step;
        char tile = unseen[next];
        if (!Vault.isWall(tile)) {
          unseen[next] = '#';
          boolean isLetter = Vault.bit(tile) != 0;
          (isLetter ? found : queue).add(new Way(next, way.steps() + 1, 0));
        }
      }
    }
    return found;
  }
}
