package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 14: Docking Data.
 *
 * <p>Techniques: bit tricks, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which bitwise operation forces bits to one, and which forces them to zero?</i>
 *
 * <p>OR forces ones, and AND forces zeros. Read the mask as two binary numbers: with each X as 0
 * for the OR, and with each X as 1 for the AND. Use 64 bits, also when you shift, and keep the
 * memory in a map.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many addresses does one write reach?</i>
 *
 * <p>Each X doubles their number. Real masks have fewer than ten, though the statement does not
 * promise that, so list them: start with one address, and for each X replace every address by two.
 * Write the unchanged value to each, in a map. The example of part 1 has far too many X's for this,
 * so do not run it.
 *
 * <h2>The code</h2>
 *
 * <p>A write with floating bits covers a subcube of the addresses, and counts for those that no
 * later write covers. Cutting the later writes out of it leaves a few smaller subcubes, so no
 * address is ever listed and a mask may float all 36 bits.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  private static final int BITS = 36;
  private static final long LARGEST = (1L << BITS) - 1;

  /**
   * Counting a union of subcubes is hard in general. Real inputs take about 100,000 comparisons.
   */
  private static final long MOST_COMPARISONS = 2_000_000_000;

  private record Write(long ones, long floating, long address, long value) {}

  /** The addresses that equal {@code base} in every bit that does not float. */
  private record Cube(long base, long floating) {
    boolean overlaps(Cube other) {
      return ((base ^ other.base) & ~(floating | other.floating)) == 0;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            mask = 00000000000000000000000000000000X1X0
            mem[3] = 9
            mem[20] = 6
            mask = 0000000000000000000000000000000010XX
            mem[4] = 7
            """)
            .part1(29)
            .part2(70));
  }

  @Override
  public Object part1(Input input) {
    Map<Long, Long> memory = new HashMap<>();
    writes(input)
        .forEach(
            write ->
                memory.put(write.address(), (write.value() & write.floating()) | write.ones()));
    return memory.values().stream().mapToLong(Long::longValue).sum();
  }

  @Override
  public Object part2(Input input) {
    List<Write> writes = writes(input);
    Cube[] cubes =
        writes.stream()
            .map(write -> new Cube(write.address() | write.ones(), write.floating()))
            .toArray(Cube[]::new);
    Budget budget = new Budget(MOST_COMPARISONS, "the writes overlap in too many ways to count");
    BigInteger sum = BigInteger.ZERO;
    for (int i = 0; i < cubes.length; i++) {
      long addresses = uncovered(cubes[i], cubes, i + 1, budget);
      sum =
          sum.add(
              BigInteger.valueOf(addresses).multiply(BigInteger.valueOf(writes.get(i).value())));
    }
    return sum;
  }

  /** How many of a cube's addresses lie in none of the cubes from index {@code from} on. */
  private static long uncovered(Cube cube, Cube[] cubes, int from, Budget budget) {
    int next = from;
    while (next < cubes.length && !cube.overlaps(cubes[next])) {
      next++;
    }
    budget.spend(next - from + 1);
    if (next == cubes.length) {
      return 1L << Long.bitCount(cube.floating());
    }
    // Each bit that floats here but is fixed there splits off a half that the other cube misses.
    Cube cover = cubes[next];
    long count = 0;
    long base = cube.base();
    long floating = cube.floating();
    for (long bit; (bit = Long.lowestOneBit(floating & ~cover.floating())) != 0; ) {
      floating ^= bit;
      base = (base & ~bit) | (cover.base() & bit);
      count += uncovered(new Cube(base ^ bit, floating), cubes, next + 1, budget);
    }
    return count;
  }

  private static List<Write> writes(Input input) {
    List<Write> writes = new ArrayList<>();
    long ones = 0;
    long floating = 0;
    for (Line line : input.trimmed().lines()) {
      if (line.number() == 1 || line.text().startsWith("mask")) {
        Line mask = line.fields("mask = {}").get(0);
        if (mask.only("01X").length() != BITS) {
          throw mask.expected("a mask of " + BITS + " bits");
        }
        ones = Long.parseLong(mask.text().replace('X', '0'), 2);
        floating = Long.parseLong(mask.text().replace('X', '1'), 2) ^ ones;
      } else {
        List<Line> fields = line.fields("mem[{}] = {}");
        writes.add(
            new Write(
                ones,
                floating,
                fields.get(0).toLong(0, LARGEST),
                fields.get(1).toLong(0, LARGEST)));
      }
    }
    return writes;
  }
}
