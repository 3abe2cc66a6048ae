package aoc.years;

import aoc.toolkit.DeclinedException;

/**
 * The travelling salesman's problem, by the method of Held and Karp: the cheapest way through a set
 * of places that ends at one of them extends the cheapest way through the set without that one.
 */
public final class RoundTrips {
  /** The work doubles with every place. */
  private static final int MOST_PLACES = 17;

  private RoundTrips() {}

  /**
   * The least cost of going from place 0 to every other place once, and back.
   *
   * @param costs from each place to each; they may be negative, and differ by direction
   * @throws DeclinedException if there are too many places
   */
  public static long cheapest(long[][] costs) {
    int others = costs.length - 1;
    requireFew(costs.length);
    // Bit i of a set stands for place i + 1.
    long[][] cheapest = new long[1 << others][costs.length];
    for (int set = 1; set < cheapest.length; set++) {
      for (int last = 0; last < others; last++) {
        if ((set & (1 << last)) != 0) {
          int before = set ^ (1 << last);
          cheapest[set][last + 1] = goOn(costs, before, cheapest[before], last + 1);
        }
      }
    }
    return goOn(costs, cheapest.length - 1, cheapest[cheapest.length - 1], 0);
  }

  /** A table of zero costs, if there are few enough places for {@link #cheapest}. */
  public static long[][] table(int places) {
    requireFew(places);
    return new long[places][places];
  }

  private static void requireFew(int places) {
    if (places > MOST_PLACES) {
      throw new DeclinedException("it plans round trips of at most " + MOST_PLACES + " stops");
    }
  }

  private static long goOn(long[][] costs, int set, long[] byLastPlace, int next) {
    long best = set == 0 ? costs[0][next] : Long.MAX_VALUE;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int last = Integer.numberOfTrailingZeros(rest) + 1;
      best = Math.min(best, byLastPlace[last] + costs[last][next]);
    }
    return best;
  }
}
