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
 * <p>Only the order of the keys matters, and what is left to do depends only on the keys held and
 * on where the robots stand. So the fewest steps are worked out for every such situation with one
 * key, then two, and so on, along the {@link KeyRoutes}. A route past a key that is not held yet is
 * left out, since stopping there costs nothing.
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
