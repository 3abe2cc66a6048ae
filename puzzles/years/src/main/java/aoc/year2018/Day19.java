package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 19: Go With The Flow.
 *
 * <p>Techniques: interpreters, reverse engineering.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What happens to the pointer after an instruction has written to its register?</i>
 *
 * <p>It still goes up by one, so a jump lands just after the address that was written. Copy the
 * pointer into its register, carry out the instruction, copy it back, and add one. The first line
 * is a declaration, and has no address.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The program will not finish in your lifetime. What do its two nested loops work out?</i>
 *
 * <p>Rewrite the instructions with names for the registers, and with jumps for writes to the
 * pointer. In every real input, a set-up builds a large number, and the loops try every product of
 * two numbers up to it, adding the first factor whenever the product matches. That is the sum of
 * its divisors, 1 and itself included. Run only the set-up, read the number from its register, and
 * add up the divisors yourself.
 *
 * <h2>The code</h2>
 *
 * <p>The {@link Device} recognises those loops and replaces them; any other program is interpreted,
 * within a bound.
 */
@AutoService(Day.class)
public final class Day19 extends Day {

  @Override
  public List<Example> examples() {
    // Register 0 becomes (itself + 4) * 5. The jump skips the line that would clear it.
    return List.of(
        Example.of("#ip 3\naddi 0 4 0\naddi 3 1 3\nseti 0 0 0\nmuli 0 5 0\n").part1(20).part2(25));
  }

  @Override
  public Object part1(Input input) {
    return run(new Device(input));
  }

  @Override
  public Object part2(Input input) {
    Device device = new Device(input);
    // If the pointer is bound to register 0, it overwrites the 1 before anything reads it.
    device.registers[0] = device.pointer == 0 && device.isRunning() ? 0 : 1;
    return run(device);
  }

  private static long run(Device device) {
    while (device.isRunning()) {
      device.step();
    }
    return device.result();
  }
}
