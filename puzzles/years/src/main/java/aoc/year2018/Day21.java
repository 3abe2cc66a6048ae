package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.nio.LongBuffer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 21: Chronal Conversion.
 *
 * <p>Techniques: reverse engineering, interpreters, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which instructions use register 0?</i>
 *
 * <p>Only one, near the end, and it only reads it. Mind that a 0 among an instruction's inputs is
 * often a plain number, or is ignored. With the pointer bound to register 5, such an ending looks
 * like this:
 *
 * <pre>
 * eqrr 2 0 3    is register 2 equal to register 0?
 * addr 3 5 5    if so, skip a line, which ends the program
 * seti 0 0 5    if not, go round again
 * </pre>
 *
 * <p>So your number has no effect on what is computed, only on when it stops. Run the program with
 * the interpreter of day 19 until it first comes to that comparison, and read the other register.
 * Which one that is differs between inputs.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can the values that are compared with register 0 go on being new for ever?</i>
 *
 * <p>They have 24 bits, and each follows from the one before, so they run into a cycle. Let the
 * comparison always fail, and note the values until one comes again. You want the last new one, not
 * the one that repeats:
 *
 * <pre>
 * compared   31  16  14  12  10  14  12 ...
 * new?       yes yes yes yes yes no            so it is 10
 * </pre>
 *
 * <p>That takes some ten thousand values, but billions of instructions, nearly all in one loop that
 * divides by counting up. With letters for the registers, and P for the pointer:
 *
 * <pre>
 * seti 0 _ Q      Q = 0
 * addi Q 1 T
 * muli T 256 T
 * gtrr T N T      until (Q + 1) * 256 is more than N,
 * addr T P P
 * addi P 1 P
 * seti _ _ P
 * addi Q 1 Q      add 1 to Q
 * seti _ _ P
 * </pre>
 *
 * <p>When your interpreter comes to the first of these nine lines, let it set Q to N / 256, rounded
 * down, and go on after the last. The program's products need more than 32 bits.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  private static final int MOST_COMPARISONS = 200_000;

  @Override
  public List<Example> examples() {
    // Register 1 steps by 6 within three bits: 6, 4, 2, 0 and again 6. Register 2 is that plus 10.
    return List.of(
        Example.of(
                "#ip 5\nseti 0 0 1\naddi 1 6 1\nbani 1 7 1\naddi 1 10 2\neqrr 2 0 3\naddr 3 5 5\nseti 0 0 5\n")
            .part1(16)
            .part2(10));
  }

  @Override
  public Object part1(Input input) {
    return haltingValues(input, 1).get(0);
  }

  @Override
  public Object part2(Input input) {
    List<Long> values = haltingValues(input, Integer.MAX_VALUE);
    return values.get(values.size() - 1);
  }

  /** Up to so many different values, in the order in which they would halt the program. */
  private static List<Long> haltingValues(Input input, int wanted) {
    Device device = new Device(input);
    int address = comparison(device);
    Device.Instruction comparison = device.program.get(address);
    int compared = (int) Math.max(comparison.a(), comparison.b());
    Set<Long> values = new LinkedHashSet<>();
    // A buffer is an array that is compared by its contents.
    Set<LongBuffer> states = new HashSet<>();
    for (; values.size() < wanted; device.step()) {
      if (!device.isRunning() || states.size() > MOST_COMPARISONS) {
        throw new DeclinedException(
            "the program halts by itself, or takes too long to repeat itself");
      }
      if (device.position() == address) {
        long value = device.registers[compared];
        // Anything but the value keeps the program running.
        device.registers[0] = ~value;
        if (!states.add(LongBuffer.wrap(device.registers.clone()))) {
          break;
        }
        if (value >= 0) {
          values.add(value);
        }
      }
    }
    if (values.isEmpty()) {
      throw new BadInputException("no value halts the program");
    }
    return List.copyOf(values);
  }

  /**
   * The address of the only instruction that touches register 0, which must jump out of the program
   * on a match.
   */
  private static int comparison(Device device) {
    List<Device.Instruction> program = device.program;
    List<Device.Instruction> users =
        program.stream()
            .filter(
                each ->
                    each.c() == 0
                        || (each.opcode().aIsRegister && each.a() == 0)
                        || (each.opcode().bIsRegister && each.b() == 0))
            .toList();
    if (users.size() == 1 && device.pointer != 0) {
      Device.Instruction test = users.get(0);
      int address = program.indexOf(test);
      List<Device.Instruction> exits =
          List.of(
              new Device.Instruction(Opcode.ADDR, test.c(), device.pointer, device.pointer),
              new Device.Instruction(Opcode.ADDR, device.pointer, test.c(), device.pointer));
      if (test.opcode() == Opcode.EQRR
          && test.a() != test.b()
          && test.c() != 0
          && test.c() != device.pointer
          && address == program.size() - 3
          && exits.contains(program.get(address + 1))) {
        return address;
      }
    }
    throw new DeclinedException(
        "it needs a program that uses register 0 only in a last comparison, which halts it");
  }
}
