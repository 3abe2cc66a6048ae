package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.RoundTrips;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 9: All in a Single Night.
 *
 * <p>Techniques: combinatorics, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In how many orders can so few places be visited?</i>
 *
 * <p>Eight places have about forty thousand orders, which are called permutations. Try them all,
 * and add up the distances between neighbours in each. Every distance holds in both directions, and
 * the route does not return to its start; always going to the nearest place is not good enough.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Did you already look at the route that is wanted now?</i>
 *
 * <p>If you tried every order, you did: keep the greatest total in place of the least.
 *
 * <h2>The code</h2>
 *
 * <p>Add a place at no distance from any other, and a route becomes a round trip through it, which
 * {@link RoundTrips} finds without listing the orders. The longest route is the shortest when all
 * distances are negated.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private record Leg(int from, int to) {}

  @Override
  public List<Example> examples() {
    // Of three places, a route leaves out one leg: the longest, or the shortest.
    return List.of(
        Example.of("Fir to Holly = 7\nFir to Ivy = 20\nHolly to Ivy = 15\n").part1(22).part2(35));
  }

  @Override
  public Object part1(Input input) {
    return RoundTrips.cheapest(distances(input, 1));
  }

  @Override
  public Object part2(Input input) {
    return -RoundTrips.cheapest(distances(input, -1));
  }

  private static long[][] distances(Input input, long sign) {
    Names places = new Names();
    Map<Leg, Integer> legs = new HashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("{} to {} = {}");
      int one = places.number(fields.get(0));
      int other = places.number(fields.get(1));
      if (one == other
          || legs.put(
                  new Leg(Math.min(one, other), Math.max(one, other)),
                  fields.get(2).toInt(0, Integer.MAX_VALUE))
              != null) {
        throw line.expected("a new pair of places");
      }
    }
    long[][] distances = RoundTrips.table(places.count() + 1);
    for (int to = 0; to < places.count(); to++) {
      for (int from = 0; from < to; from++) {
        Integer distance = legs.get(new Leg(from, to));
        if (distance == null) {
          throw new BadInputException(
              "expected the distance from " + places.name(from) + " to " + places.name(to));
        }
        distances[from + 1][to + 1] = sign * distance;
        distances[to + 1][from + 1] = sign * distance;
      }
    }
    return distances;
  }
}
