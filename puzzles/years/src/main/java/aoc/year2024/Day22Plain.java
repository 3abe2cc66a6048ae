package aoc.year2024;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Day 22 with the statement's arithmetic, and a table from sequences of changes to bananas. */
@AutoService(Day.class)
public final class Day22Plain extends Day {

  @Override
  public Object part1(Input input) {
    return Arrays.stream(Day22.parse(input))
        .mapToLong(first -> secrets(first)[Day22.SECRETS])
        .sum();
  }

  @Override
  public Object part2(Input input) {
    long[] bananas = new long[19 * 19 * 19 * 19];
    for (int first : Day22.parse(input)) {
      long[] prices = Arrays.stream(secrets(first)).map(secret -> secret % 10).toArray();
      boolean[] seen = new boolean[bananas.length];
      for (int last = 4; last < prices.length; last++) {
        int sequence = 0;
        for (int i = last - 3; i <= last; i++) {
          sequence = 19 * sequence + (int) (prices[i] - prices[i - 1] + 9);
        }
        bananas[sequence] += seen[sequence] ? 0 : prices[last];
        seen[sequence] = true;
      }
    }
    return Arrays.stream(bananas).max();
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
