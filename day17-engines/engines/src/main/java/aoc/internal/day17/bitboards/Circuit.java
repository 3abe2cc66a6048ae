package aoc.internal.day17.bitboards;

import aoc.day17.api.Rule;

/**
 * A rule as a tree of two-way choices, one level for each binary digit of the box sum. Under B3/S23
 * a cube is active next if its box sum is 3, or 4 and it is active now:
 *
 * <pre>
 * fours clear:  twos ? (ones ? yes : no) : no
 * fours set:    twos ? no : (ones ? no : active)
 * </pre>
 */
final class Circuit {
  /**
   * No larger box sum gives an active cube. It is the rule's largest count plus 1: 4 for B3/S23.
   */
  final int largestSum;

  /** The binary digits that a count needs so that its largest value is past that. */
  final int digits;

  private final Rule rule;

  /** For each box sum, how many smaller ones can give an active cube. */
  private final int[] namedBelow;

  Circuit(Rule rule) {
    this.rule = rule;
    largestSum = rule.largestCount() + 1;
    digits = digits(rule);
    namedBelow = new int[(1 << digits) + 1];
    for (int sum = 1; sum < 1 << digits; sum++) {
      namedBelow[sum + 1] = namedBelow[sum] + (isBorn(sum) || survives(sum) ? 1 : 0);
    }
  }

  /** At least 3, for which the adder has a faster way. */
  static int digits(Rule rule) {
    return Math.max(3, Integer.SIZE - Integer.numberOfLeadingZeros(rule.largestCount() + 2));
  }

  /** The board after a cycle. It may be one of those given, or lent by the scratch. */
  int[] next(int[][] boxSums, int[] active, Words words, Scratch scratch) {
    return new Run(boxSums, active, words, scratch).outcome(boxSums.length, 0);
  }

  private boolean isBorn(int boxSum) {
    return rule.next(/* active= */ false, boxSum);
  }

  private boolean survives(int boxSum) {
    return rule.next(/* active= */ true, boxSum - 1);
  }

  /** The circuit at work on one slice. */
  private final class Run {
    private final int[][] boxSums;
    private final int[] active;
    private final Words words;
    private final Scratch scratch;

    Run(int[][] boxSums, int[] active, Words words, Scratch scratch) {
      this.boxSums = boxSums;
      this.active = active;
      this.words = words;
      this.scratch = scratch;
    }

    /** The outcome where the box sum is {@code least} plus whatever its lowest digits hold. */
    int[] outcome(int lowest, int least) {
      if (namedBelow[least + (1 << lowest)] == namedBelow[least]) {
        return scratch.zeros;
      }
      if (lowest == 0) {
        return choose(active, everywhere(isBorn(least)), everywhere(survives(least)));
      }
      int top = lowest - 1;
      return choose(boxSums[top], outcome(top, least), outcome(top, least + (1 << top)));
    }

    private int[] everywhere(boolean set) {
      return set ? scratch.ones : scratch.zeros;
    }

    /** Boards are compared as objects, which finds the choices that need no work. */
    private int[] choose(int[] switches, int[] ifClear, int[] ifSet) {
      if (ifClear == ifSet) {
        return ifClear;
      }
      if (ifClear == scratch.zeros && ifSet == scratch.ones) {
        return switches;
      }
      int[] chosen = scratch.take();
      words.choose(switches, ifClear, ifSet, chosen);
      return chosen;
    }
  }
}
