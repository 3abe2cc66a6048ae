package aoc.internal.day17.bitboards;

import aoc.day17.api.Result;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Counts the active cubes in a table of boards. A coset stands for every order and sign of its
 * coordinates: (0, 2, 2) has 3 orders and 4 choices of sign, so it is 12 slices.
 */
final class Census {
  private BigInteger population = BigInteger.ZERO;
  private long cosets;

  private Census() {}

  static Result of(@Nullable Slices active) {
    Census census = new Census();
    if (active != null) {
      census.add(active, 0, 0, 0, BigInteger.ONE);
    }
    return Result.of(census.population, BigInteger.valueOf(census.cosets));
  }

  /** The coordinates so far stand for some slices, and end in some repeats of the last. */
  private void add(Slices table, int coordinates, int last, int repeats, BigInteger slices) {
    if (table.isLeaf()) {
      long active = countBits(table.board());
      cosets += active;
      population = population.add(slices.multiply(BigInteger.valueOf(active)));
    }
    for (int z = table.first; z < table.end(); z++) {
      Slices child = Slices.child(table, z);
      if (child != null) {
        int run = z == last ? repeats + 1 : 1;
        BigInteger ways = BigInteger.valueOf((coordinates + 1L) * (z == 0 ? 1 : 2));
        add(child, coordinates + 1, z, run, slices.multiply(ways).divide(BigInteger.valueOf(run)));
      }
    }
  }

  private static long countBits(int[] board) {
    long bits = 0;
    for (int word : board) {
      bits += Integer.bitCount(word);
    }
    return bits;
  }
}
