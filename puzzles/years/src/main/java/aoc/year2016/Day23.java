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
 * <p>Real programs work out the factorial of the eggs, in thousands of millions of steps. {@link
 * Assembunny} recognises the loops that multiply, also those that a toggle has only just made, and
 * does each in one step. Any other code is interpreted, within a bound.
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

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  static long run(Input input, Mode mode) {
    List<Instruction> program =
        Instruction.parseAll(input, EnumSet.range(Operation.CPY, Operation.TGL));
    return new Assembunny(program, mode, new Budget(2_000_000, "the program runs too long"))
        .with('a', input.getInt(EGGS))
        .result();
  }
}
