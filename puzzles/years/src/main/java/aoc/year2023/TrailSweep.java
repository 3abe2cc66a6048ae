package aoc.year2023;

import aoc.year2023.Trails.Trail;
import aoc.years.Budget;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The longest hike of day 23 on two-way trails, without walking any: it decides for one trail after
 * another whether the hike uses it. The method is known as frontier-based search, or as dynamic
 * programming over a broken profile.
 *
 * <p>The trails chosen so far form pieces of a hike. All that matters for the rest is how those
 * pieces end at the frontier: the junctions that have both decided and undecided trails. These two
 * choices look alike from the right, so only the longer is kept:
 *
 * <pre>{@code
 * o---o---a      o   o---a      a piece ends at a and at c
 * |                  |
 * o---o   b      o   o   b      b is unused
 *     |              |
 * o   o---c      o   o---c
 * }</pre>
 *
 * <p>A pretended trail from the goal back to the start turns a finished hike into a single loop, so
 * its two ends need no rule of their own.
 */
final class TrailSweep {
  /** A junction holds one of the slots 1 to 14 while it is on the frontier. */
  private static final int SLOTS = 14;

  private final Budget budget = new Budget(2_000_000, "there are too many ways to join the trails");
  private final BitSet slotsInUse = new BitSet();

  /** Each junction's slot; 0 until it gets one. */
  private final int[] slotOf;

  /** The most steps that the chosen trails can have, for each way to end at the frontier. */
  private Map<Frontier, Integer> lengths = new HashMap<>();

  private int longest = -1;

  private TrailSweep(int junctions) {
    slotOf = new int[junctions];
  }

  /** Empty if the frontier gets too wide. */
  static OptionalInt longestHike(Trails trails) {
    return trails.goal() == Trails.START
        ? OptionalInt.of(0)
        : new TrailSweep(trails.from().size()).sweep(trails);
  }

  private OptionalInt sweep(Trails trails) {
    lengths.put(Frontier.EMPTY.withPiece(slot(Trails.START), slot(trails.goal())), 0);
    for (int junction = 0; junction < slotOf.length; junction++) {
      for (Trail trail : trails.from().get(junction)) {
        // A trail is listed from both its ends, and is decided at the first.
        if (trail.to() > junction) {
          if (slot(trail.to()) > SLOTS) {
            return OptionalInt.empty();
          }
          decide(slot(junction), slot(trail.to()), trail.steps());
        }
      }
      retire(slot(junction));
    }
    return OptionalInt.of(longest);
  }

  /** Keeps every choice so far without the trail between two slots, and adds it with the trail. */
  private void decide(int a, int b, int steps) {
    budget.spend(lengths.size());
    Map<Frontier, Integer> next = new HashMap<>(lengths);
    lengths.forEach(
        (frontier, length) -> {
          if (frontier.isPassed(a) || frontier.isPassed(b)) {
            return;
          }
          Frontier through = frontier.passing(a).passing(b);
          if (frontier.farEnd(a) != b) {
            next.merge(
                through.withPiece(frontier.farEnd(a), frontier.farEnd(b)),
                length + steps,
                Math::max);
          } else if (through.hasNoEnds()) {
            // The trail closes a loop and leaves no other piece, so this is a whole hike.
            longest = Math.max(longest, length + steps);
          }
        });
    lengths = next;
  }

  /** Takes a junction off the frontier. A piece that ends there could never be continued. */
  private void retire(int slot) {
    Map<Frontier, Integer> next = new HashMap<>();
    lengths.forEach(
        (frontier, length) -> {
          if (!frontier.isEnd(slot)) {
            next.merge(frontier.clearing(slot), length, Math::max);
          }
        });
    lengths = next;
    slotsInUse.clear(slot);
  }

  private int slot(int junction) {
    if (slotOf[junction] == 0) {
      slotOf[junction] = slotsInUse.nextClearBit(1);
      slotsInUse.set(slotOf[junction]);
    }
    return slotOf[junction];
  }

  /**
   * Four bits for each slot. They say that its junction is unused, or passed through, or else name
   * the slot at the other end of the piece that ends there. A list of numbers in their place takes
   * about 1.4 times as long.
   */
  private record Frontier(long bits) {
    static final Frontier EMPTY = new Frontier(0);
    private static final int UNUSED = 0;
    private static final int PASSED = 15;

    boolean isPassed(int slot) {
      return get(slot) == PASSED;
    }

    boolean isEnd(int slot) {
      return get(slot) != UNUSED && get(slot) != PASSED;
    }

    boolean hasNoEnds() {
      return IntStream.rangeClosed(1, SLOTS).noneMatch(this::isEnd);
    }

    /** An unused junction counts as a piece of no length, which is its own far end. */
    int farEnd(int slot) {
      return get(slot) == UNUSED ? slot : get(slot);
    }

    Frontier withPiece(int oneEnd, int otherEnd) {
      return with(oneEnd, otherEnd).with(otherEnd, oneEnd);
    }

    Frontier passing(int slot) {
      return with(slot, PASSED);
    }

    Frontier clearing(int slot) {
      return with(slot, UNUSED);
    }

    private int get(int slot) {
      return (int) (bits >>> (4 * slot)) & 15;
    }

    private Frontier with(int slot, int value) {
      return new Frontier((bits & ~(15L << (4 * slot))) | ((long) value << (4 * slot)));
    }
  }
}
