package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 9: Sensor Boost.
 *
 * <p>Techniques: Intcode, interpreters.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which parameters can be relative: only those that are read?</i>
 *
 * <p>Those that are written to can be as well, including that of the input instruction, and this is
 * the usual bug. Write one function that turns a parameter into an address, and use it for both.
 * Values need 64 bits, and memory beyond the program reads as 0 and can be written.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does anything change but the input?</i>
 *
 * <p>Nothing does, but the program now runs some hundred thousand instructions. If that is slow,
 * make sure that you do not copy the memory, or take instructions apart as text, at every step.
 *
 * <h2>The code</h2>
 *
 * <p>The work is all in {@link Intcode}. On a sound computer the program has a single output.
 */
@AutoService(Day.class)
public final class Day09 extends Day {

  @Override
  public List<Example> examples() {
    // It multiplies its input by seven billion, in memory beyond the program.
    return List.of(
        Example.of("109,50,203,3,21202,3,7000000000,4,204,4,99\n")
            .part1(7_000_000_000L)
            .part2(14_000_000_000L));
  }

  @Override
  public Object part1(Input input) {
    return onlyOutput(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return onlyOutput(input, 2);
  }

  private static long onlyOutput(Input input, int mode) {
    Intcode computer = Intcode.load(input).send(mode);
    computer.finish();
    long output = computer.read();
    if (computer.hasOutput()) {
      throw new BadInputException("expected one output from the program, but it gives more");
    }
    return output;
  }
}
