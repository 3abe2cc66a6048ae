package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Day 24: It Hangs in the Balance.
 *
 * <p>Techniques: combinatorics, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What must each group weigh, and in what order should you try first groups?</i>
 *
 * <p>Each weighs a third of the total. Look for first groups of one package, then of two, and so
 * on; at the first size that has any, take the least product, in 64 bits. Strictly, a group counts
 * only if the other packages can be shared out evenly too. Real inputs always allow that, though
 * the statement does not promise it.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does the number of groups come into your search?</i>
 *
 * <p>Only in the weight of a group, which is now a quarter of the total. Again try the smallest
 * first groups first, and take the least product among them.
 *
 * <h2>The code</h2>
 *
 * <p>That the other packages can be shared out is checked, for each group that would be the best so
 * far.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  private static final long NONE = Long.MAX_VALUE;

  @Override
  public List<Example> examples() {
    // Thirds weigh 12, as 1 + 11 does. Quarters weigh 9 in the second, as 1 + 8 does.
    return List.of(
        Example.of("1\n2\n4\n8\n10\n11\n").part1(11),
        Example.of("1\n2\n3\n4\n5\n6\n7\n8\n").named("four groups").part1(32).part2(8));
  }

  @Override
  public Object part1(Input input) {
    return new Sleigh(parse(input), 3).bestEntanglement();
  }

  @Override
  public Object part2(Input input) {
    return new Sleigh(parse(input), 4).bestEntanglement();
  }

  /** The weights, heaviest first. */
  static int[] parse(Input input) {
    int[] weights =
        input.trimmed().lines().stream()
            .map(line -> line.toInt(1, 1_000_000))
            .sorted(Comparator.reverseOrder())
            .mapToInt(weight -> weight)
            .toArray();
    if (weights.length >= Long.SIZE) {
      throw new DeclinedException("it loads at most 63 packages");
    }
    return weights;
  }

  static BadInputException unbalanced() {
    return new BadInputException("the packages cannot be split into groups of equal weight");
  }

  /** A set of packages is a mask, with a bit for each index into the weights. */
  private static final class Sleigh {
    private final int[] weights;
    private final int groups;
    private final int total;
    private final Budget budget =
        new Budget(50_000_000, "the packages can be grouped in too many ways");
    private long best = NONE;

    Sleigh(int[] weights, int groups) {
      this.weights = weights;
      this.groups = groups;
      total = Arrays.stream(weights).sum();
    }

    long bestEntanglement() {
      boolean possible = total > 0 && total % groups == 0 && weights[0] <= total / groups;
      for (int size = 1; possible && size <= weights.length / groups && best == NONE; size++) {
        chooseFirstGroup(0, size, total / groups, 0, 1);
      }
      if (best == NONE) {
        throw unbalanced();
      }
      return best;
    }

    private void chooseFirstGroup(
        int from, int wanted, int missing, long taken, long entanglement) {
      budget.spend(1);
      if (wanted == 0) {
        if (missing == 0 && entanglement < best && splits(taken, groups - 1)) {
          best = entanglement;
        }
        return;
      }
      // Later packages are lighter, so once these are too light, all are.
      for (int i = from; i < weights.length && weights[i] * wanted >= missing; i++) {
        if (weights[i] <= missing) {
          chooseFirstGroup(
              i + 1,
              wanted - 1,
              missing - weights[i],
              taken | (1L << i),
              Math.multiplyExact(entanglement, weights[i]));
        }
      }
    }

    /** The heaviest free package must go somewhere, so it may as well start the next group. */
    private boolean splits(long taken, int groupsLeft) {
      int heaviest = Long.numberOfTrailingZeros(~taken);
      return groupsLeft == 1
          || completes(
              heaviest + 1,
              total / groups - weights[heaviest],
              taken | (1L << heaviest),
              groupsLeft);
    }

    private boolean completes(int from, int missing, long taken, int groupsLeft) {
      budget.spend(1);
      if (missing == 0) {
        return splits(taken, groupsLeft - 1);
      }
      for (int i = from; i < weights.length; i++) {
        if ((taken & (1L << i)) == 0
            && weights[i] <= missing
            && completes(i + 1, missing - weights[i], taken | (1L << i), groupsLeft)) {
          return true;
        }
      }
      return false;
    }
  }
}
