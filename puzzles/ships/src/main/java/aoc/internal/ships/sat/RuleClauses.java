package aoc.internal.ships.sat;

import aoc.ships.api.Rule;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The rule as clauses over the ten cells of the stencil.
 *
 * <p>Some of the 1,024 settings break the rule. A <i>cube</i> fixes some cells and leaves the rest
 * free; one whose settings are all broken, and which lies in no larger such cube, is a prime
 * implicant. Forbidding each gives clauses that need no extra variables, and from which unit
 * propagation draws every conclusion that one stencil allows. Thread-safe.
 */
final class RuleClauses {
  private static final int CELLS = Lattice.CELLS;
  private static final int ALL = (1 << CELLS) - 1;

  private final int[] primes;
  private final Map<Integer, int[]> bySetting = new ConcurrentHashMap<>();

  RuleClauses(Rule rule) {
    boolean[] broken = new boolean[1 << (2 * CELLS)];
    IntStream.Builder cubes = IntStream.builder();
    for (int fixed = ALL; fixed > 0; fixed--) {
      int free = Integer.lowestOneBit(~fixed);
      for (int values = 0; values <= fixed; values = nextSubset(values, fixed)) {
        broken[cube(fixed, values)] =
            fixed == ALL
                ? breaks(rule, values)
                : broken[cube(fixed | free, values)] && broken[cube(fixed | free, values | free)];
        if (broken[cube(fixed, values)]) {
          cubes.add(cube(fixed, values));
        }
      }
    }
    primes = cubes.build().filter(cube -> isMaximal(cube, broken)).toArray();
  }

  /** The cells that a cube fixes. */
  static int fixed(int cube) {
    return cube >> CELLS;
  }

  /** Whether a cube fixes a cell as alive. */
  static boolean alive(int cube, int cell) {
    return (cube >> cell & 1) != 0;
  }

  /** The cubes to forbid when some cells are known, in terms of the others. Do not change them. */
  int[] forbidden(int known, int values) {
    return bySetting.computeIfAbsent(cube(known, values), key -> substitute(known, values));
  }

  private int[] substitute(int known, int values) {
    int[] left =
        Arrays.stream(primes)
            .filter(cube -> ((cube ^ values) & fixed(cube) & known) == 0)
            .map(cube -> cube & ~cube(known, known))
            .distinct()
            .toArray();
    return Arrays.stream(left).filter(cube -> !liesInAnother(cube, left)).toArray();
  }

  private static boolean liesInAnother(int cube, int[] cubes) {
    for (int other : cubes) {
      if (other != cube && (cube & cube(fixed(other), fixed(other))) == other) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMaximal(int cube, boolean[] broken) {
    for (int rest = fixed(cube); rest != 0; rest &= rest - 1) {
      int cell = Integer.lowestOneBit(rest);
      if (broken[cube & ~cube(cell, cell)]) {
        return false;
      }
    }
    return true;
  }

  private static boolean breaks(Rule rule, int setting) {
    return rule.next(setting & 0b111_111_111) != alive(setting, CELLS - 1);
  }

  /** The subsets of a set come in rising order; after the last comes a number beyond it. */
  private static int nextSubset(int subset, int set) {
    return subset == set ? set + 1 : (subset - set) & set;
  }

  private static int cube(int fixed, int values) {
    return fixed << CELLS | values;
  }
}
