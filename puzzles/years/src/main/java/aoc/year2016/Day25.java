package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.year2016.Assembunny.Mode;
import aoc.year2016.Instruction.Operation;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 25: Clock Signal.
 *
 * <p>Techniques: interpreters, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How soon can you tell that a start is wrong, and how can you tell that it is right?</i>
 *
 * <p>Try the starts 1, 2, 3 and so on, and drop each at its first wrong output. A few dozen right
 * outputs are enough for real inputs, which send the binary digits of one number over and over. For
 * a proof, note the registers and the position after each pair of outputs: once they repeat, the
 * signal goes on for ever.
 *
 * <h2>The code</h2>
 *
 * <p>A program that never repeats itself in that way uses up its bound, and is refused.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  @Override
  public List<Example> examples() {
    // It sends a - 5 and then 1, over and over.
    return List.of(
        Example.of("cpy 5 b\ndec a\ndec b\njnz b -2\nout a\nout 1\njnz 1 -2\n").part1(5));
  }

  @Override
  public Object part1(Input input) {
    return lowestClock(input, Mode.WITH_LOOPS);
  }

  static long lowestClock(Input input, Mode mode) {
    Budget budget =
        new Budget(
            mode == Mode.WITH_LOOPS ? 5_000_000 : 40_000_000,
            "no value gives a clock signal within the steps that are allowed");
    Assembunny computer =
        new Assembunny(Instruction.parseAll(input, EnumSet.allOf(Operation.class)), mode, budget);
    long a = 1;
    while (!isClock(computer.with('a', a), budget)) {
      a++;
    }
    return a;
  }

  private static boolean isClock(Assembunny computer, Budget budget) {
    Set<Assembunny.Snapshot> seen = new HashSet<>();
    do {
      budget.spend(200); // A snapshot costs as much as many steps.
      if (computer.nextOutput().orElse(-1) != 0 || computer.nextOutput().orElse(-1) != 1) {
        return false;
      }
    } while (seen.add(computer.snapshot()));
    return true;
  }
}
