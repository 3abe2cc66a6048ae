package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 19: Go With The Flow.
 *
 * <p>The program builds a number and adds up its divisors, by trying every product of two numbers
 * up to it. The {@link Device} recognises those loops and replaces them; any other program is
 * interpreted, within a bound.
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
