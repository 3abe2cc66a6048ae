package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Day 6: Memory Reallocation.
 *
 * <p>Techniques: simulation, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How will you know that you have seen an arrangement before?</i>
 *
 * <p>Put a copy of each arrangement into a set, and stop when one is already there. It must be a
 * copy that is compared by its contents, which a Java array is not. Of equally full banks take the
 * first, and empty it before you deal its blocks out.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What could you note beside each arrangement that you have seen?</i>
 *
 * <p>The number of the cycle in which it first appeared. When an arrangement comes back, the length
 * of the loop is the present cycle less that one.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  private record Loop(int firstSeen, int seenAgain) {}

  private final Function<Input, Loop> loop = shared(Day06::findLoop);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("3\t0\t1\t5\t0\t2\t0\t0\t4\t1\t0\t0\t2\t0\t1\t0\n").part1(95).part2(48));
  }

  @Override
  public Object part1(Input input) {
    return loop.apply(input).seenAgain();
  }

  @Override
  public Object part2(Input input) {
    Loop found = loop.apply(input);
    return found.seenAgain() - found.firstSeen();
  }

  private static Loop findLoop(Input input) {
    Line line = input.trimmed().line();
    int[] banks = line.words().stream().mapToInt(word -> word.toInt(0, 1_000_000)).toArray();
    if (banks.length > 1000) {
      throw line.expected("at most 1000 banks");
    }
    Budget budget = new Budget(10_000_000, "the banks take too long to repeat");
    // A buffer is an array that is compared by its contents.
    Map<IntBuffer, Integer> seen = new HashMap<>();
    for (int cycle = 0; ; cycle++) {
      Integer earlier = seen.putIfAbsent(IntBuffer.wrap(banks.clone()), cycle);
      if (earlier != null) {
        return new Loop(earlier, cycle);
      }
      budget.spend(banks.length + 10);
      redistribute(banks);
    }
  }

  private static void redistribute(int[] banks) {
    int fullest = 0;
    for (int i = 1; i < banks.length; i++) {
      if (banks[i] > banks[fullest]) {
        fullest = i;
      }
    }
    int each = banks[fullest] / banks.length;
    int extra = banks[fullest] % banks.length;
    banks[fullest] = 0;
    for (int i = 1; i <= banks.length; i++) {
      banks[(fullest + i) % banks.length] += each + (i <= extra ? 1 : 0);
    }
  }
}
