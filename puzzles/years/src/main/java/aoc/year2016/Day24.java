package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import aoc.years.RoundTrips;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Day 24: Air Duct Spelunking.
 *
 * <p>Techniques: breadth-first search, combinatorics.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which few distances are all that matters about the maze?</i>
 *
 * <p>Those between the numbered places. A breadth-first search from each number, which spreads out
 * one step at a time, gives its distance to all the others. Then forget the maze, and try every
 * order of the numbers that starts at 0. Always going to the nearest number is not good enough.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Must the best round trip begin like the best one-way trip?</i>
 *
 * <p>It need not. Add the distance from the last number back to 0 to each order's total, before you
 * take the least.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts are the cheapest round trip, which {@link RoundTrips} finds. In part 1 the way back
 * to 0 is free.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  private final Function<Input, long[][]> distances = shared(Day24::distances);

  @Override
  public List<Example> examples() {
    // It takes 2 steps left to 2, and then 6 right to 1. The way home adds 4.
    return List.of(Example.of("#########\n#2.0...1#\n#########\n").part1(8).part2(12));
  }

  @Override
  public Object part1(Input input) {
    long[][] steps =
        Arrays.stream(distances.apply(input)).map(long[]::clone).toArray(long[][]::new);
    for (long[] from : steps) {
      from[0] = 0;
    }
    return RoundTrips.cheapest(steps);
  }

  @Override
  public Object part2(Input input) {
    return RoundTrips.cheapest(distances.apply(input));
  }

  private static long[][] distances(Input input) {
    CharGrid map = CharGrid.of(input.trimmed().lines(), "#.0123456789");
    FramedGrid ducts = FramedGrid.of(map);
    int[] places =
        "0123456789"
            .chars()
            .filter(digit -> digit == '0' || map.count((char) digit) > 0)
            .map(digit -> ducts.cell(map.find((char) digit)))
            .toArray();
    long[][] steps = new long[places.length][];
    for (int from = 0; from < places.length; from++) {
      int[] distances = ducts.distancesFrom(places[from]);
      if (distances[places[0]] < 0) {
        throw new BadInputException("no duct leads from 0 to " + ducts.cells()[places[from]]);
      }
      steps[from] = Arrays.stream(places).mapToLong(to -> distances[to]).toArray();
    }
    return steps;
  }
}
