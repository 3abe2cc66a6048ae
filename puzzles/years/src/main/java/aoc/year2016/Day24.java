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
 * <p>A breadth-first search from each number gives the steps between any two. What is left is the
 * cheapest round trip through them. In part 1 the way back to 0 is free.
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
