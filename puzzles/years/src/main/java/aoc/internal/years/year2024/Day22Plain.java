package aoc.internal.years.year2024;

import aoc.api.Input;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/** Day 22 with the statement's arithmetic, and a map from sequences of changes to bananas. */
@AutoService(Day.class)
public final class Day22Plain extends Day {
  private record Changes(long first, long second, long third, long fourth) {}

  @Override
  public Object part1(Input input) {
    return Arrays.stream(Day22.parse(input))
        .mapToLong(first -> secrets(first)[Day22.SECRETS])
        .sum();
  }

  @Override
  public Object part2(Input input) {
    Counter<Changes> bananas = new Counter<>();
    for (int first : Day22.parse(input)) {
      long[] prices = Arrays.stream(secrets(first)).map(secret -> secret % 10).toArray();
      Set<Changes> seen = new HashSet<>();
      for (int i = 4; i < prices.length; i++) {
        Changes changes =
            new Changes(
                prices[i - 3] - prices[i - 4],
                prices[i - 2] - prices[i - 3],
                prices[i - 1] - prices[i - 2],
                prices[i] - prices[i - 1]);
        if (seen.add(changes)) {
          bananas.add(changes, prices[i]);
        }
      }
    }
    return bananas.asMap().values().stream().reduce(0L, Math::max);
  }

  private static long[] secrets(long first) {
    return LongStream.iterate(first, Day22Plain::next).limit(Day22.SECRETS + 1L).toArray();
  }

  private static long next(long secret) {
    long first = (secret ^ (secret * 64)) % Day22.MODULUS;
    long second = (first ^ (first / 32)) % Day22.MODULUS;
    return (second ^ (second * 2048)) % Day22.MODULUS;
  }
}
