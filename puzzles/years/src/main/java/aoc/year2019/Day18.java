package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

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
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final int KEYS = 26;

  /** The bits for one robot's place: a key's number, or 26 and up for the entrances. */
  private static final int PLACE_BITS = 5;

  private static final long PLACE_MASK = (1 << PLACE_BITS) - 1;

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
    KeyRoutes.Route[][] routes = routes(vault);
    int robots = vault.entrances().size();
    // A situation is a long: the keys held in its low half, and the robots' places above them.
    long start =
        LongStream.range(0, robots)
            .map(robot -> (KEYS + robot) << (Integer.SIZE + PLACE_BITS * robot))
            .sum();
    Budget budget = new Budget(3_000_000, "the keys can be collected in too many orders");
    LeastSteps steps = new LeastSteps(1);
    steps.offer(start, 0);
    for (int held = 0; held < Integer.bitCount(vault.allKeys()); held++) {
      LeastSteps next = new LeastSteps(steps.size());
      steps.forEach(
          (situation, soFar) -> {
            for (int robot = 0; robot < robots; robot++) {
              fetchKey(routes, situation, soFar, robot, next);
            }
          });
      budget.spend(next.size());
      steps = next;
    }
    return steps.least().orElseThrow(Vault::unsolvable);
  }

  /** Offers every situation that one robot can bring about by walking to a new key. */
  private static void fetchKey(
      KeyRoutes.Route[][] routes, long situation, int soFar, int robot, LeastSteps next) {
    int shift = Integer.SIZE + PLACE_BITS * robot;
    int keys = (int) situation;
    long others = situation & ~(PLACE_MASK << shift);
    for (KeyRoutes.Route route : routes[(int) ((situation >> shift) & PLACE_MASK)]) {
      if (((route.needs() & ~keys) | (keys & (1 << route.key()))) == 0) {
        next.offer(
            others | (1L << route.key()) | ((long) route.key() << shift), soFar + route.steps());
      }
    }
  }

  /** The routes from each place. */
  private static KeyRoutes.Route[][] routes(Vault vault) {
    KeyRoutes finder = new KeyRoutes(vault.map());
    Stream<List<Point>> places =
        Stream.concat(
            Require.LETTERS.chars().mapToObj(key -> vault.map().findAll((char) key)),
            vault.entrances().stream().map(List::of));
    return places
        .map(
            place ->
                place.stream()
                    .flatMap(point -> finder.from(point).stream())
                    .toArray(KeyRoutes.Route[]::new))
        .toArray(KeyRoutes.Route[][]::new);
  }
}
