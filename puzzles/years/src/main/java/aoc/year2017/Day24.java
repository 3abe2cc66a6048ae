package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 24: Electromagnetic Moat.
 *
 * <p>Techniques: backtracking, depth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do you need to know of a bridge in order to extend it?</i>
 *
 * <p>The pins at its free end, and which components are used. Write a function that tries each
 * unused component that fits, either way round: mark it, call yourself with its other port, and
 * unmark it. That is backtracking, and there are few enough bridges to build them all. Taking the
 * strongest component first does not work.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How do you compare two bridges now?</i>
 *
 * <p>By length first, and by strength only when the lengths are equal. Build all the bridges as
 * before, carry both numbers along, and keep the best pair.
 *
 * <h2>The code</h2>
 *
 * <p>The search has a bit for each component still unused. A component with two equal ports makes a
 * bridge longer and no weaker, and leaves its end as it was. So it is taken as soon as it fits,
 * which saves most of the search.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  private record Best(int strongest, int strengthOfLongest) {}

  private static final class Builder {
    private final Budget budget = new Budget(100_000_000, "there are too many bridges to try");

    /** For each type of port, a bit for every component that has one. */
    private final long[] fitting = new long[MOST_PINS + 1];

    private final int[] strengths = new int[Long.SIZE];
    private long doubles;
    private int strongest;
    private int longest;
    private int strengthOfLongest;

    void extend(int port, long unused, int length, int strength) {
      budget.spend(1);
      long choices = fitting[port] & unused;
      if ((choices & doubles) != 0) {
        choices = Long.lowestOneBit(choices & doubles);
      }
      if (choices == 0) {
        record(length, strength);
      }
      for (; choices != 0; choices &= choices - 1) {
        int component = Long.numberOfTrailingZeros(choices);
        extend(
            strengths[component] - port,
            unused & ~(1L << component),
            length + 1,
            strength + strengths[component]);
      }
    }

    private void record(int length, int strength) {
      strongest = Math.max(strongest, strength);
      if (length > longest || (length == longest && strength > strengthOfLongest)) {
        longest = length;
        strengthOfLongest = strength;
      }
    }
  }

  private static final int MOST_PINS = 9999;

  private final Function<Input, Best> best = shared(Day24::search);

  @Override
  public List<Example> examples() {
    // The strongest is 0/30 alone. The longest is 0/4, 4/4, 4/6.
    return List.of(Example.of("6/4\n0/30\n4/4\n0/4\n7/8\n").part1(30).part2(22));
  }

  @Override
  public Object part1(Input input) {
    return best.apply(input).strongest();
  }

  @Override
  public Object part2(Input input) {
    return best.apply(input).strengthOfLongest();
  }

  private static Best search(Input input) {
    List<int[]> components =
        Require.lines(input).stream().map(line -> line.ints("{}/{}", 0, MOST_PINS)).toList();
    if (components.size() > Long.SIZE) {
      throw new DeclinedException("it builds with at most " + Long.SIZE + " components");
    }
    Builder builder = new Builder();
    for (int i = 0; i < components.size(); i++) {
      int[] ports = components.get(i);
      builder.fitting[ports[0]] |= 1L << i;
      builder.fitting[ports[1]] |= 1L << i;
      builder.strengths[i] = ports[0] + ports[1];
      builder.doubles |= ports[0] == ports[1] ? 1L << i : 0;
    }
    if (builder.fitting[0] == 0) {
      throw new BadInputException("no component has a port of type 0");
    }
    builder.extend(0, -1L, 0, 0);
    return new Best(builder.strongest, builder.strengthOfLongest);
  }
}
