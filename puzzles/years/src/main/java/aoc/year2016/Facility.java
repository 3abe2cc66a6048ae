package aoc.year2016;

import aoc.year2016.Day11.Pair;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A state of day 11. An element is of one of 16 kinds, by the floors of its generator and its chip.
 * Its name does not matter, so it is enough to count the elements of each kind.
 *
 * <pre>{@code
 * generator's floor   3333 2222 1111 0000
 * chip's floor        3210 3210 3210 3210
 * counts            0x0000_0000_0100_0002     two pairs (0, 0), and one pair (1, 2)
 * }</pre>
 *
 * @param counts a hexadecimal digit for each kind
 */
record Facility(int elevator, long counts) {
  private static final int FLOORS = Day11.FLOORS;
  private static final int DIGIT = 4;

  static Facility of(List<Pair> pairs) {
    long counts = 0;
    for (Pair pair : pairs) {
      counts += one(pair.generator(), pair.chip());
    }
    return new Facility(0, counts);
  }

  /** Offers every safe move of one item or two, to the floor above or below. Each is one step. */
  void moves(ObjLongConsumer<Facility> move) {
    for (int to = elevator - 1; to <= elevator + 1; to += 2) {
      if (to >= 0 && to < FLOORS) {
        new Facility(to, counts).fetch(elevator, 0, 2, move);
      }
    }
  }

  /**
   * Offers the ways to bring up to so many items from a floor to the elevator's. They are taken in
   * the order of their partners' floors, so that few choices come twice.
   */
  private void fetch(int from, int firstPartner, int items, ObjLongConsumer<Facility> move) {
    for (int partner = firstPartner; partner < FLOORS; partner++) {
      // An item that leaves its partner gives it a new place in the order.
      int next = partner == from ? Math.min(from, elevator) : partner;
      if (has(from, partner)) {
        changed(one(from, partner), one(elevator, partner)).offer(from, next, items - 1, move);
      }
      if (has(partner, from)) {
        changed(one(partner, from), one(partner, elevator)).offer(from, next, items - 1, move);
      }
    }
  }

  private void offer(int from, int firstPartner, int moreItems, ObjLongConsumer<Facility> move) {
    if (isSafe(from) && isSafe(elevator)) {
      move.accept(this, 1);
    }
    if (moreItems > 0) {
      fetch(from, firstPartner, moreItems, move);
    }
  }

  boolean isSafe() {
    return IntStream.range(0, FLOORS).allMatch(this::isSafe);
  }

  private boolean isSafe(int floor) {
    long loneChips = chipsOn(floor) & ~generatorsOn(floor);
    return (counts & generatorsOn(floor)) == 0 || (counts & loneChips) == 0;
  }

  boolean isDone() {
    return leastStepsLeft() == 0;
  }

  /**
   * Counts the crossings of each ceiling. A trip down and up takes at best one more item across,
   * but with the elevator below, the first trip takes two.
   */
  int leastStepsLeft() {
    int steps = 0;
    int below = 0;
    for (int floor = 0; floor < FLOORS - 1; floor++) {
      below += total(generatorsOn(floor)) + total(chipsOn(floor));
      if (below > 0) {
        steps += elevator > floor ? 2 * below : Math.max(1, 2 * below - 3);
      }
    }
    return steps;
  }

  /** The product adds all the digits up in its highest one. No sum is over 15, so none carries. */
  private int total(long kinds) {
    return (int) (((counts & kinds) * 0x1111_1111_1111_1111L) >>> (Long.SIZE - DIGIT));
  }

  private boolean has(int generator, int chip) {
    return (counts & (0xf * one(generator, chip))) != 0;
  }

  private Facility changed(long before, long after) {
    return new Facility(elevator, counts - before + after);
  }

  /** The counts of a single element. */
  private static long one(int generator, int chip) {
    return 1L << (DIGIT * (FLOORS * generator + chip));
  }

  private static long generatorsOn(int floor) {
    return 0xffffL * one(floor, 0);
  }

  private static long chipsOn(int floor) {
    return 0x000f_000f_000f_000fL * one(0, floor);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Facility that && elevator == that.elevator && counts == that.counts;
  }

  /** The default folds one half of the counts onto the other, so that many states collide. */
  @Override
  public int hashCode() {
    return Long.hashCode(counts * 0x9e3779b97f4a7c15L) + elevator;
  }
}
