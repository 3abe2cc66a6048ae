package aoc.internal.years.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.internal.years.Budget;
import aoc.internal.years.Require;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  private static final int PLACE_MASK = (1 << PLACE_BITS) - 1;

  private record Situation(int keys, int places) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Situation that && keys == that.keys && places == that.places;
    }

    /** A record's own hash collides a lot on bit masks. */
    @Override
    public int hashCode() {
      return keys * 0x9e3779b1 + places * 0x85ebca6b;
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
    KeyRoutes.Route[][] routes = routes(vault);
    int robots = vault.entrances().size();
    int start =
        IntStream.range(0, robots).map(robot -> (KEYS + robot) << (PLACE_BITS * robot)).sum();
    Budget budget = new Budget(3_000_000, "the keys can be collected in too many orders");
    Map<Situation, Integer> steps = Map.of(new Situation(0, start), 0);
    for (int held = 0; held < Integer.bitCount(vault.allKeys()); held++) {
      Map<Situation, Integer> next = new HashMap<>(4 * steps.size());
      steps.forEach(
          (now, soFar) -> {
            for (int shift = 0; shift < PLACE_BITS * robots; shift += PLACE_BITS) {
              for (KeyRoutes.Route route : routes[(now.places() >> shift) & PLACE_MASK]) {
                if ((route.needs() & ~now.keys()) == 0 && (now.keys() & (1 << route.key())) == 0) {
                  int places = (now.places() & ~(PLACE_MASK << shift)) | (route.key() << shift);
                  next.merge(
                      new Situation(now.keys() | (1 << route.key()), places),
                      soFar + route.steps(),
                      Math::min);
                }
              }
            }
          });
      budget.spend(next.size());
      steps = next;
    }
    return steps.values().stream().min(Comparator.naturalOrder()).orElseThrow(Vault::unsolvable);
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
