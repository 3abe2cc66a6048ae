package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.year2016.Assembunny.Mode;
import aoc.year2016.Instruction.Operation;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.EnumSet;
import java.util.List;

/**
 * Day 12: Leonardo's Monorail.
 *
 * <p>Techniques: interpreters.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What may stand where an instruction reads a value?</i>
 *
 * <p>Either a register or a number, and that holds for the first operand of a jump too. Write one
 * function that gives an operand's value. Then keep the four registers and the index of the next
 * instruction, and loop until the index leaves the program.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How much work does your interpreter do for each instruction?</i>
 *
 * <p>The program now takes tens of millions of steps. That is about a second if the lines are
 * parsed once, beforehand, and not on every step. To go faster, see that a loop which raises one
 * register while it counts another down to zero is an addition.
 *
 * <h2>The code</h2>
 *
 * <p>Real programs work out a Fibonacci number by adding 1 at a time. {@link Assembunny} recognises
 * such loops and does each in one step. Any other code is interpreted, within a bound. {@link
 * Day12Plain} takes every step.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  @Override
  public List<Example> examples() {
    // It adds c + 3 to a, four times over.
    return List.of(
        Example.of(
                "inc c\ninc c\ninc c\ncpy 4 d\ncpy c b\ninc a\ndec b\njnz b -2\ndec d\njnz d -5\n")
            .part1(12)
            .part2(16));
  }

  @Override
  public Object part1(Input input) {
    return computer(input, Mode.WITH_LOOPS).result();
  }

  @Override
  public Object part2(Input input) {
    return computer(input, Mode.WITH_LOOPS).with('c', 1).result();
  }

  static Assembunny computer(Input input, Mode mode) {
    return new Assembunny(
        Instruction.parseAll(input, EnumSet.range(Operation.CPY, Operation.JNZ)),
        mode,
        new Budget(mode == Mode.WITH_LOOPS ? 5_000_000 : 40_000_000, "the program runs too long"));
  }
}
