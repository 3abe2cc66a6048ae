package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.year2016.Assembunny.Mode;
import aoc.year2016.Instruction.Operation;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.EnumSet;
import java.util.List;

/**
 * Day 23: Safe Cracking.
 *
 * <p>Techniques: interpreters, reverse engineering.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The program changes while it runs. What may your interpreter no longer take for
 * granted?</i>
 *
 * <p>That an instruction makes sense, or stays as it was read. Keep the program as a list that can
 * change, in which a toggle replaces an operation and leaves its operands alone:
 *
 * <pre>{@code
 * as written   as it runs
 * cpy 2 b      cpy 2 b
 * tgl b        tgl b       changes the line 2 further on
 * tgl b        tgl b       and so does this
 * dec a        inc a
 * jnz 5 3      cpy 5 3     cannot write to a number, so it is skipped
 * }</pre>
 *
 * <p>Skip a senseless instruction, but keep it, since a later toggle may mend it. A toggle that
 * points outside the program does nothing, and that includes a negative place. Either operand of
 * {@code jnz} may be a register or a number. Remember to put the eggs into register a first.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The language can only add 1. What do its innermost loops work out?</i>
 *
 * <p>Products, one unit at a time, which takes thousands of millions of steps. Do such a loop in
 * one step, which compilers call peephole optimisation. With W, X, Y and Z for any registers:
 *
 * <pre>{@code
 * cpy X Y
 * inc W        these three add Y to W
 * dec Y
 * jnz Y -2
 * dec Z        and all six do that Z times:
 * jnz Z -5     W += X * Z, and then Y = 0 and Z = 0
 * }</pre>
 *
 * <p>With 3 in X and 4 in Z, that adds 12 in one step instead of 48. Before each instruction, look
 * whether these six start there. If so, set the three registers, and go on after the sixth. Look at
 * the program as it is by then, and do not shorten it: jumps and toggles count lines, and toggles
 * make and break loops. The one loop near the top of a real program does nearly all the work, and
 * the rest may be interpreted. Start again from the untoggled program.
 *
 * <p>You can also read it: a real program takes the factorial of the eggs, and adds the product of
 * the two large numbers near its end.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Assembunny} is the interpreter, which two other days share, and {@link Loop} holds the
 * shapes that it knows. Any other code is interpreted, within a bound. The plain way is {@link
 * Mode#STEP_BY_STEP}, and a test holds the two modes to the same results.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  static final Parameter EGGS =
      Parameter.of("eggs", 7, "the value that register a starts with").inPart2(12);

  @Override
  public List<Example> examples() {
    // The toggle makes the dec an inc, and so the loops add a times a to a.
    return List.of(
        Example.of(
                "cpy a b\ncpy a d\ncpy 2 c\ntgl c\ncpy b c\ndec a\ndec c\njnz c -2\ndec d\njnz d -5\n")
            .part1(56)
            .part2(156));
  }

  @Override
  public Object part1(Input input) {
    return run(input, Mode.WITH_LOOPS);
  }

  /** Only the number of eggs differs. */
  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  static long run(Input input, Mode mode) {
    Budget budget = new Budget(2_000_000, "the program runs too long");
    return new Assembunny(parse(input), mode, budget).with('a', input.getInt(EGGS)).result();
  }

  private static List<Instruction> parse(Input input) {
    return Instruction.parseAll(input, EnumSet.range(Operation.CPY, Operation.TGL));
  }
}
