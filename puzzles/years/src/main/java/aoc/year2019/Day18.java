package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.year2019.KeyRoutes.Route;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 18: Many-Worlds Interpretation.
 *
 * <p>Techniques: breadth-first search, dynamic programming, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Two walks have collected the same keys in different orders, and end on the same key. Does
 * their future differ?</i>
 *
 * <p>It does not, so only the shorter matters. A state is the place where you stand and the set of
 * keys that you hold, as a bit mask. That is dynamic programming over subsets, as for the
 * travelling salesman.
 *
 * <p>Move from key to key, not from tile to tile. Beforehand, do one breadth-first search from the
 * entrance and one from each key, straight through the doors. Note for each key the steps to it,
 * and what the way needs: the keys of its doors, and the keys that lie on it. In real vaults no
 * detour leads round a door, so the shortest way is the only one to keep.
 *
 * <pre>
 * ###########     from the entrance   a: 2 steps    b: 2 steps
 * #c.B.a.@.b#                         c: 6 steps, needs a and b
 * ###########
 *
 * one key      at a, with a: 2         at b, with b: 2
 * two keys     at b, with ab: 6        at a, with ab: 6
 * three keys   at c, with abc: 14 from b, or 10 from a; keep 10
 * </pre>
 *
 * <p>From each state with n keys, go to every key that you lack and whose needs you hold, and keep
 * the fewest steps for each state with n + 1. Counting the keys on the way as needs loses nothing,
 * since you would pick them up first, and it spares most of the states. Always taking the nearest
 * key does not work.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What must a state hold, now that there are four robots?</i>
 *
 * <p>Four places, and still one set of keys. Change the map, and find the ways from each entrance
 * and each key again; a key in another quarter simply has none. A move sends one robot to a key
 * that it can reach and whose needs are held, while the others stay, so waiting needs no rule.
 * Solving each quarter by itself, as if the others' doors were open, is right for some inputs only:
 * a door can force a robot into a worse order.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Vault} reads the map. {@link KeyRoutes} finds the ways between the keys, and is right
 * even where a detour does lead round a door. {@link LeastSteps} holds the situations with one
 * number of keys. {@link Day18Plain} walks tile by tile, for small vaults.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final int KEYS = 26;

  /**
   * All that matters for the rest of the way, as two bit masks. A place is a key's number, or 26
   * and up for an entrance. Which robot stands on which place makes no difference.
   */
  record Situation(int keys, int places) {
    boolean allows(Route route) {
      int alreadyHeld = keys & (1 << route.key());
      int missing = route.needs() & ~keys;
      return (alreadyHeld | missing) == 0;
    }

    Situation afterWalk(int from, int key) {
      return new Situation(keys | (1 << key), (places & ~(1 << from)) | (1 << key));
    }
  }

  @Override
  public List<Example> examples() {
    // Alone: 3 steps to a, and 7 more to b. Split up, one robot takes a in 1 step, and another b in
    // 2.
    return List.of(
        Example.of("########\n#a...###\n##.@.###\n##...Ab#\n########\n").part1(10).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return fewestSteps(Vault.withOneRobot(input));
  }

  @Override
  public Object part2(Input input) {
    return fewestSteps(Vault.withFourRobots(input));
  }

  private static int fewestSteps(Vault vault) {
    Route[][] routes = routes(vault);
    int entrances = ((1 << vault.entrances().size()) - 1) << KEYS;
    Budget budget = new Budget(3_000_000, "the keys can be collected in too many orders");
    LeastSteps steps = new LeastSteps(1);
    steps.offer(new Situation(0, entrances), 0);
    for (int held = 0; held < Integer.bitCount(vault.allKeys()); held++) {
      LeastSteps next = new LeastSteps(steps.size());
      steps.forEach((situation, soFar) -> fetchKey(routes, situation, soFar, next));
      budget.spend(next.size());
      steps = next;
    }
    return steps.least().orElseThrow(Vault::unsolvable);
  }

  /** Offers every situation that some robot can bring about by walking to a new key. */
  private static void fetchKey(Route[][] routes, Situation now, int soFar, LeastSteps next) {
    // Each pass takes the lowest bit that is left, and then clears it.
    for (int places = now.places(); places != 0; places &= places - 1) {
      int from = Integer.numberOfTrailingZeros(places);
      for (Route route : routes[from]) {
        if (now.allows(route)) {
          next.offer(now.afterWalk(from, route.key()), soFar + route.steps());
        }
      }
    }
  }

  /** The routes from each place. A letter that is not in the vault has none. */
  private static Route[][] routes(Vault vault) {
    KeyRoutes finder = new KeyRoutes(vault.map());
    Route[][] routes = new Route[KEYS + vault.entrances().size()][0];
    for (int key = 0; key < KEYS; key++) {
      for (Point tile : vault.map().findAll((char) ('a' + key))) {
        routes[key] = finder.from(tile).toArray(Route[]::new);
      }
    }
    for (int i = 0; i < vault.entrances().size(); i++) {
      routes[KEYS + i] = finder.from(vault.entrances().get(i)).toArray(Route[]::new);
    }
    return routes;
  }
}
