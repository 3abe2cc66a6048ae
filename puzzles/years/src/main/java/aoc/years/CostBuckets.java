package aoc.years;

import java.util.Arrays;

/**
 * A priority queue of ints for Dijkstra's algorithm where every move is cheap. It has a bucket for
 * each cost. All waiting states lie within one move of the cheapest, so a small ring of buckets is
 * enough, and nothing is ever sorted.
 */
public final class CostBuckets {
  private final int[][] buckets;
  private final int[] sizes;
  private int cost;
  private int waiting;

  /**
   * A queue to which nothing is added that costs over {@code dearestMove} more than the state last
   * taken.
   */
  public CostBuckets(int dearestMove) {
    int ring = Integer.highestOneBit(dearestMove) * 2;
    buckets = new int[ring][64];
    sizes = new int[ring];
  }

  public void add(int state, int stateCost) {
    int bucket = stateCost & (sizes.length - 1);
    if (sizes[bucket] == buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * sizes[bucket]);
    }
    buckets[bucket][sizes[bucket]++] = state;
    waiting++;
  }

  public boolean isEmpty() {
    return waiting == 0;
  }

  /** Removes a cheapest state. The queue must not be empty. */
  public int take() {
    while (sizes[cost & (sizes.length - 1)] == 0) {
      cost++;
    }
    int bucket = cost & (sizes.length - 1);
    waiting--;
    return buckets[bucket][--sizes[bucket]];
  }

  /** The cost of the state last taken. */
  public int cost() {
    return cost;
  }
}
