package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 10: Adapter Array.
 *
 * <p>Techniques: sorting, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If every adapter must be used, how much choice is there about their order?</i>
 *
 * <p>None: they go from the lowest to the highest. Sort them, put the outlet before them and your
 * device after them, and count the differences between neighbours.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>In how many ways can a chain reach one adapter, if you know that for those below it?</i>
 *
 * <p>Its last step comes from an adapter at most three jolts lower, so add up the ways to reach
 * those. The outlet is reached in one way. For adapters of 1, 2, 3 and 5 jolts the counts are 1, 2,
 * 4 and 6. One pass up the sorted list is enough, in 64 bits; there are far too many chains to
 * list.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  private static final int REACH = 3;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("7\n1\n12\n2\n3\n6\n9\n").part1(12).part2(8));
  }

  @Override
  public Object part1(Input input) {
    int[] chain = chain(input);
    long[] gaps = new long[REACH + 1];
    for (int i = 1; i < chain.length; i++) {
      gaps[chain[i] - chain[i - 1]]++;
    }
    return gaps[1] * (gaps[REACH] + 1); // The device adds a gap of three.
  }

  @Override
  public Object part2(Input input) {
    int[] chain = chain(input);
    BigInteger[] ways = new BigInteger[chain.length];
    ways[0] = BigInteger.ONE;
    for (int i = 1; i < chain.length; i++) {
      ways[i] = BigInteger.ZERO;
      for (int from = i - 1; from >= 0 && chain[i] - chain[from] <= REACH; from--) {
        ways[i] = ways[i].add(ways[from]);
      }
    }
    return ways[chain.length - 1];
  }

  /** The outlet and all adapters, in order. */
  private static int[] chain(Input input) {
    int[] chain =
        IntStream.concat(
                IntStream.of(0),
                input.trimmed().lines().stream().mapToInt(line -> line.toInt(1, 100_000)))
            .sorted()
            .toArray();
    for (int i = 1; i < chain.length; i++) {
      if (chain[i] == chain[i - 1] || chain[i] - chain[i - 1] > REACH) {
        throw new BadInputException(
            "the adapters form no chain: after " + chain[i - 1] + " jolts comes " + chain[i]);
      }
    }
    return chain;
  }
}
