package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 5: A Maze of Twisty Trampolines, All Alike.
 *
 * <p>Techniques: simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which offset changes, and is that before or after it is used?</i>
 *
 * <p>Read the offset at your position, raise the stored one, and then jump by the value that you
 * read. Count the jumps until the position is outside the list, at either end.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is your list still as the input gave it?</i>
 *
 * <p>Start from a fresh copy, since a run changes the list. The test for a large offset uses its
 * signed value, so a negative one always grows. Expect tens of millions of jumps, which a plain
 * array of numbers does quickly.
 *
 * <h2>The code</h2>
 *
 * <p>In part 2 an offset that has become 2 or 3 flips between the two for ever: it has "settled",
 * and one bit describes it. Nearly all jumps cross the settled start of the list. So that start is
 * kept as blocks of bits, and a table tells what crossing a block does to it. {@link Day05Plain}
 * makes every jump.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final int BLOCK = 12;
  private static final int BLOCK_BITS = (1 << BLOCK) - 1;
  private static final int JUMPS_SHIFT = 16;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1\n3\n0\n-1\n-3\n-4\n").part1(6).part2(21));
  }

  @Override
  public Object part1(Input input) {
    int[] offsets = offsets(input);
    Budget budget = budget();
    long jumps = 0;
    for (int at = 0; at >= 0 && at < offsets.length; jumps++) {
      budget.spend(1);
      at += offsets[at]++;
    }
    return jumps;
  }

  @Override
  public Object part2(Input input) {
    int[] offsets = offsets(input);
    int[] crossings = crossings();
    int[] blocks = new int[offsets.length / BLOCK];
    int settledBlocks = 0;
    int settled = 0;
    Budget budget = budget();
    long jumps = 0;
    for (int at = 0; at >= 0 && at < offsets.length; ) {
      if (at < settledBlocks * BLOCK) {
        int entry = (at % BLOCK) << BLOCK;
        budget.spend(settledBlocks - at / BLOCK);
        for (int block = at / BLOCK; block < settledBlocks; block++) {
          int crossing = crossings[entry | blocks[block]];
          blocks[block] = crossing & BLOCK_BITS;
          entry = crossing & (3 << BLOCK);
          jumps += crossing >> JUMPS_SHIFT;
        }
        at = settledBlocks * BLOCK + (entry >> BLOCK);
        continue;
      }
      budget.spend(1);
      int offset = offsets[at];
      offsets[at] += offset >= 3 ? -1 : 1;
      at += offset;
      jumps++;
      while (settled < offsets.length && (offsets[settled] == 2 || offsets[settled] == 3)) {
        if (++settled % BLOCK == 0) {
          blocks[settledBlocks++] = pack(offsets, settled - BLOCK);
        }
      }
    }
    return jumps;
  }

  /** A block's bits: 0 for an offset of 2, and 1 for 3. */
  private static int pack(int[] offsets, int start) {
    int bits = 0;
    for (int i = 0; i < BLOCK; i++) {
      bits |= (offsets[start + i] - 2) << i;
    }
    return bits;
  }

  /**
   * The index is where a block is entered, above its bits. The value is the number of jumps, above
   * where the next block is entered, above the bits left behind.
   */
  private static int[] crossings() {
    int[] crossings = new int[BLOCK << BLOCK];
    for (int entry = BLOCK - 1; entry >= 0; entry--) {
      for (int bits = 0; bits <= BLOCK_BITS; bits++) {
        int next = entry + 2 + ((bits >> entry) & 1);
        int flipped = bits ^ (1 << entry);
        int rest =
            next < BLOCK
                ? crossings[(next << BLOCK) | flipped]
                : ((next - BLOCK) << BLOCK) | flipped;
        crossings[(entry << BLOCK) | bits] = rest + (1 << JUMPS_SHIFT);
      }
    }
    return crossings;
  }

  static Budget budget() {
    return new Budget(200_000_000, "the way out takes too many jumps");
  }

  static int[] offsets(Input input) {
    return Require.lines(input).stream()
        .mapToInt(line -> line.toInt(-1_000_000, 1_000_000))
        .toArray();
  }
}
