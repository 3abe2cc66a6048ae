package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 22: Monkey Market.
 *
 * <p>Techniques: simulation, sliding window, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can a product outgrow your integers?</i>
 *
 * <p>It can outgrow 32 bits, so use 64, or use shifts and a mask, since all the constants are
 * powers of two. Each of the three steps works on the result of the one before. Then just run them
 * all.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Instead of trying each sequence on all buyers, can each buyer tell what every sequence
 * earns?</i>
 *
 * <p>Slide a window of four changes over a buyer's prices, and add the price at its end to a total
 * for that window, but only the first time that this buyer shows it. The answer is the largest
 * total. The initial secret gives a price too.
 *
 * <h2>The code</h2>
 *
 * <p>Four changes, each from -9 to 9, are the digits of a number in base 19, which indexes a table.
 * The cores fill a table each, and their sum holds the answer. {@link Day22Plain} has no such
 * tuning.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final int SECRETS = 2000;
  static final int MODULUS = 1 << 24;
  private static final int SEQUENCES = 19 * 19 * 19 * 19;

  /** A table's entry holds bananas in its low 16 bits, and above them the last buyer who sold. */
  private static final int BANANAS = 0xffff;

  /** So few buyers cannot outgrow either half of an entry. */
  private static final int BUYERS_PER_TABLE = BANANAS / 9;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("5\n77\n31415\n").part1(23101417).part2(25));
  }

  @Override
  public Object part1(Input input) {
    int[] secrets = parse(input);
    for (int i = 0; i < SECRETS; i++) {
      advance(secrets);
    }
    return Arrays.stream(secrets).asLongStream().sum();
  }

  @Override
  public Object part2(Input input) {
    int[] secrets = parse(input);
    int tables =
        Math.max(
            Math.min(4, Runtime.getRuntime().availableProcessors()),
            secrets.length / BUYERS_PER_TABLE + 1);
    int[] total = new int[SEQUENCES];
    IntStream.range(0, tables)
        .parallel()
        .mapToObj(first -> sales(secrets, first, tables))
        .forEachOrdered(sales -> add(sales, total));
    return Arrays.stream(total).max();
  }

  /** Side by side, the buyers' secrets advance by vector instructions. */
  private static void advance(int[] secrets) {
    for (int buyer = 0; buyer < secrets.length; buyer++) {
      secrets[buyer] = next(secrets[buyer]);
    }
  }

  private static int[] sales(int[] secrets, int firstBuyer, int stride) {
    int[] table = new int[SEQUENCES];
    for (int buyer = firstBuyer, mark = 1; buyer < secrets.length; buyer += stride, mark++) {
      sell(secrets[buyer], mark << 16, table);
    }
    return table;
  }

  private static void sell(int firstSecret, int mark, int[] table) {
    int secret = firstSecret;
    int price = secret % 10;
    // The latest one, two and three changes, as numbers in base 19.
    int one = 0;
    int two = 0;
    int three = 0;
    for (int changes = 1; changes <= SECRETS; changes++) {
      secret = next(secret);
      int before = price;
      price = secret % 10;
      int change = price - before + 9;
      int sequence = 19 * three + change;
      three = 19 * two + change;
      two = 19 * one + change;
      one = change;
      if (changes >= 4) {
        int entry = table[sequence];
        int isFirst =
            (entry - mark) >> 31; // All ones or all zeros, as a branch would often be misguessed.
        table[sequence] = mark + (entry & BANANAS) + (price & isFirst);
      }
    }
  }

  private static void add(int[] sales, int[] total) {
    for (int sequence = 0; sequence < total.length; sequence++) {
      total[sequence] += sales[sequence] & BANANAS;
    }
  }

  private static int next(int secret) {
    int mixed = (secret ^ (secret << 6)) & (MODULUS - 1);
    mixed ^= mixed >>> 5;
    return (mixed ^ (mixed << 11)) & (MODULUS - 1);
  }

  static int[] parse(Input input) {
    return input.trimmed().lines().stream().mapToInt(line -> line.toInt(0, MODULUS - 1)).toArray();
  }
}
