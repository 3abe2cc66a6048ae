package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 5: Sunny with a Chance of Asteroids.
 *
 * <p>Techniques: Intcode, interpreters.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does a parameter that is written to work like one that is read?</i>
 *
 * <p>It does not: it is the address itself, and must not be looked up once more. The opcode is the
 * instruction modulo 100, and the digits above it, from right to left, are the modes, with 0 for
 * any that is missing. Instructions now differ in length, and an output's parameter has a mode too.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does the pointer go after a jump?</i>
 *
 * <p>It goes exactly to the target, with nothing added; only a jump that is not taken moves on by
 * three. Both of a jump's parameters obey their modes, the target too.
 *
 * <h2>The code</h2>
 *
 * <p>The work is all in {@link Intcode}. Every output but the last reports a test, and must be 0.
 */
@AutoService(Day.class)
public final class Day05 extends Day {

  @Override
  public List<Example> examples() {
    // It passes one test, and gives 7 times its input plus 3.
    return List.of(
        Example.of("3,15,104,0,1002,15,7,15,1001,15,3,15,4,15,99,0\n").part1(10).part2(38));
  }

  @Override
  public Object part1(Input input) {
    return diagnosticCode(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return diagnosticCode(input, 5);
  }

  private static long diagnosticCode(Input input, int system) {
    Intcode computer = Intcode.load(input).send(system);
    computer.finish();
    long output = computer.read();
    while (computer.hasOutput()) {
      if (output != 0) {
        throw new BadInputException("a test of the diagnostic program is off by " + output);
      }
      output = computer.read();
    }
    return output;
  }
}
