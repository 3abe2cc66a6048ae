package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 20: Infinite Elves and Infinite Houses.
 *
 * <p>Techniques: number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is it easier to ask which elves visit a house, or which houses an elf visits?</i>
 *
 * <p>Finding the divisors of every house is slow. Turn it round, as the sieve of Eratosthenes does:
 * keep an array of houses, and let each elf add its presents to all of its multiples. A house gets
 * at least ten times its own number, so a tenth of the target is enough houses. The totals go up
 * and down, so look for the first by a scan, not by halving.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does each elf's loop end now?</i>
 *
 * <p>Fill a fresh array, and stop each elf after its last allowed visit or at the end of the array,
 * whichever comes first. Remember that the presents for each visit have changed too.
 *
 * <h2>The code</h2>
 *
 * <p>Elf e makes its visit number v to house e * v. The sieve adds up those visits for one block of
 * houses after another, which stays in the processor's cache. In part 1 the smaller of e and v is
 * at most the house's square root, and in part 2 v is at most 50, so few passes cover a block.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final int BLOCK = 1 << 14;
  private static final int VISITS = 50;

  @Override
  public List<Example> examples() {
    // House 12 gets 1 + 2 + 3 + 4 + 6 + 12 = 28 units, the most so far, and house 16 gets 31.
    return List.of(Example.of("300\n").part1(16).part2(12));
  }

  @Override
  public Object part1(Input input) {
    return firstHouse(input, 10, Day20::deliverForever);
  }

  @Override
  public Object part2(Input input) {
    return firstHouse(input, 11, Day20::deliverFifty);
  }

  /** Adds the numbers of the visiting elves to a block of houses. */
  private interface Delivery {
    void to(int firstHouse, int[] block);
  }

  /** This ends, as a house's own elf always visits it. */
  private static int firstHouse(Input input, int presentsPerUnit, Delivery delivery) {
    int units =
        (input.trimmed().line().toInt(1, 1_000_000_000) + presentsPerUnit - 1) / presentsPerUnit;
    int[] block = new int[BLOCK];
    for (int first = 1; ; first += BLOCK) {
      Arrays.fill(block, 0);
      delivery.to(first, block);
      for (int i = 0; i < BLOCK; i++) {
        if (block[i] >= units) {
          return first + i;
        }
      }
    }
  }

  private static void deliverForever(int first, int[] block) {
    for (int small = 1; small * small < first + BLOCK; small++) {
      if (small * small >= first) {
        block[small * small - first] += small;
      }
      int large = Math.max(small + 1, (first + small - 1) / small);
      for (int i = small * large - first; i < BLOCK; i += small) {
        block[i] += small + large++;
      }
    }
  }

  private static void deliverFifty(int first, int[] block) {
    for (int visit = 1; visit <= VISITS; visit++) {
      int elf = (first + visit - 1) / visit;
      for (int i = visit * elf - first; i < BLOCK; i += visit) {
        block[i] += elf++;
      }
    }
  }
}
