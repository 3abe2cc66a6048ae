package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.year2023.Trails.Trail;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Day 23: A Long Walk.
 *
 * <p>Only the junctions offer a choice. With one-way slopes there are few hikes, and all are tried.
 * Without them there are millions, so part 2 instead decides for one trail after another whether
 * the hike uses it. The trails chosen so far form pieces of a hike. All that matters for the rest
 * is how those pieces end at the frontier: the junctions that have both decided and undecided
 * trails. For each such pattern, only the greatest length is kept.
 *
 * <p>A pretended trail from the goal back to the start turns a finished hike into a single loop. No
 * layout is assumed, and where the frontier gets too wide, all hikes are tried after all.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  /**
   * A pattern has four bits for each slot, and a junction holds a slot while it is on the frontier.
   * The bits say that it is unused, or passed through, or else name the slot of its piece's other
   * end.
   */
  private static final int UNUSED = 0;

  private static final int PASSED = 15;
  private static final long MOST_VISITS = 20_000_000;

  @Override
  public List<Example> examples() {
    // The slope on the right bars the long way round, until it is dry.
    return List.of(Example.of("#.#####\n#...<.#\n#v###.#\n#.....#\n#.#####\n").part1(4).part2(12));
  }

  @Override
  public Object part1(Input input) {
    return Trails.icy(input).longestOfAllHikes(MOST_VISITS);
  }

  @Override
  public Object part2(Input input) {
    Trails trails = Trails.dry(input);
    return trails.goal() == Trails.START
        ? 0
        : new Sweep(trails).longestHike().orElseGet(() -> trails.longestOfAllHikes(MOST_VISITS));
  }

  private static final class Sweep {
    private final Trails trails;
    private final Budget budget =
        new Budget(2_000_000, "there are too many ways to join the trails");

    /** Each junction's slot, from 1 to 14; 0 until it gets one. */
    private final int[] slotOf;

    private final BitSet slotsInUse = new BitSet();
    private Map<Long, Integer> lengths = new HashMap<>();
    private int longest = -1;

    Sweep(Trails trails) {
      this.trails = trails;
      slotOf = new int[trails.from().size()];
    }

    /** Empty if the slots run out. */
    OptionalInt longestHike() {
      lengths.put(joined(0, slot(Trails.START), slot(trails.goal())), 0);
      for (int junction = 0; junction < slotOf.length; junction++) {
        for (Trail trail : trails.from().get(junction)) {
          if (trail.to() > junction) {
            if (slot(trail.to()) >= PASSED) {
              return OptionalInt.empty();
            }
            decide(slot(junction), slot(trail.to()), trail.steps());
          }
        }
        retire(slot(junction));
      }
      return OptionalInt.of(longest);
    }

    private void decide(int a, int b, int steps) {
      budget.spend(lengths.size());
      Map<Long, Integer> next = new HashMap<>(lengths);
      lengths.forEach(
          (pattern, length) -> {
            int endOfA = get(pattern, a);
            int endOfB = get(pattern, b);
            if (endOfA == b) {
              // This closes a loop, which is a hike if it leaves no other piece.
              if (hasNoEnds(set(set(pattern, a, PASSED), b, PASSED))) {
                longest = Math.max(longest, length + steps);
              }
            } else if (endOfA != PASSED && endOfB != PASSED) {
              next.merge(
                  joined(
                      set(set(pattern, a, PASSED), b, PASSED),
                      endOfA == UNUSED ? a : endOfA,
                      endOfB == UNUSED ? b : endOfB),
                  length + steps,
                  Math::max);
            }
          });
      lengths = next;
    }

    /** Takes a junction off the frontier. A piece that ends there could never be continued. */
    private void retire(int slot) {
      Map<Long, Integer> next = new HashMap<>();
      lengths.forEach(
          (pattern, length) -> {
            if (!isEnd(pattern, slot)) {
              next.merge(set(pattern, slot, UNUSED), length, Math::max);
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
  }

  private static boolean hasNoEnds(long pattern) {
    return IntStream.range(1, PASSED).noneMatch(slot -> isEnd(pattern, slot));
  }

  private static boolean isEnd(long pattern, int slot) {
    return get(pattern, slot) != UNUSED && get(pattern, slot) != PASSED;
  }

  private static long joined(long pattern, int a, int b) {
    return set(set(pattern, a, b), b, a);
  }

  private static int get(long pattern, int slot) {
    return (int) (pattern >>> (4 * slot)) & 15;
  }

  private static long set(long pattern, int slot, int value) {
    return (pattern & ~(15L << (4 * slot))) | ((long) value << (4 * slot));
  }
}
