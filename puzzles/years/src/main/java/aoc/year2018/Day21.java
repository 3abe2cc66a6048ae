package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.year2018.Device.Instruction;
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
 *
 * <h2>The code</h2>
 *
 * <p>It checks that the program uses register 0 in that one way, and declines otherwise. It does
 * not assume that a value decides the next, but waits until all the registers repeat. The {@link
 * Device} finds the loop around the division by its shape, {@link KnownLoop#HASH}, and does all of
 * it at once. {@link Day21Plain} cuts short only the division, {@link KnownLoop#QUOTIENT}.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  private static final int MOST_COMPARISONS = 200_000;

  /** The instruction that compares register 0, and the register that it is compared with. */
  private record Comparison(int address, int register) {}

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
    return haltingValues(new Device(input), 1).get(0);
  }

  @Override
  public Object part2(Input input) {
    List<Long> values = haltingValues(new Device(input), Integer.MAX_VALUE);
    return values.get(values.size() - 1);
  }

  /** Up to so many different values, in the order in which they would halt the program. */
  static List<Long> haltingValues(Device device, int wanted) {
    Comparison comparison = comparison(device);
    Set<Long> values = new LinkedHashSet<>();
    // A buffer is an array that is compared by its contents.
    Set<LongBuffer> states = new HashSet<>();
    for (; values.size() < wanted; device.step()) {
      if (!device.isRunning() || states.size() > MOST_COMPARISONS) {
        throw new DeclinedException(
            "the program halts by itself, or takes too long to repeat itself");
      }
      if (device.position() == comparison.address()) {
        long value = device.registers[comparison.register()];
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

  /** Only one instruction may touch register 0, and a match must jump out of the program. */
  private static Comparison comparison(Device device) {
    List<Instruction> program = device.program;
    int address = program.size() - 3;
    if (address >= 0
        && device.pointer != 0
        && program.stream().filter(each -> each.touches(0)).count() == 1) {
      Instruction test = program.get(address);
      if (comparesRegisterZero(test)
          && test.c() != device.pointer
          && skipsIfSet(program.get(address + 1), test.c(), device.pointer)) {
        return new Comparison(address, (int) Math.max(test.a(), test.b()));
      }
    }
    throw new DeclinedException(
        "it needs a program that uses register 0 only in a last comparison, which halts it");
  }

  private static boolean comparesRegisterZero(Instruction test) {
    return test.opcode() == Opcode.EQRR && (test.a() == 0) != (test.b() == 0) && test.c() != 0;
  }

  /** Adding a flag of 0 or 1 to the pointer is this machine's conditional jump. */
  private static boolean skipsIfSet(Instruction jump, int flag, int pointer) {
    return jump.equals(new Instruction(Opcode.ADDR, flag, pointer, pointer))
        || jump.equals(new Instruction(Opcode.ADDR, pointer, flag, pointer));
  }
}
