package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 23: Opening the Turing Lock.
 *
 * <p>Techniques: interpreters.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is all that this computer has to remember?</i>
 *
 * <p>Two registers, and the index of the next instruction. Loop until that index leaves the
 * program; a jump adds its offset to the index in place of the usual one. Read the two conditional
 * jumps closely: one tests for an even number, but the other does not test for an odd one.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How large do the registers get on the way?</i>
 *
 * <p>Run the same interpreter from the new start. The values may outgrow 32 bits, so use 64.
 *
 * <h2>The code</h2>
 *
 * <p>Real programs count the steps of a Collatz sequence, which takes only a thousand instructions.
 * So any program is simply run, within a bound.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  static final Parameter REGISTER =
      Parameter.of("register", "b", "the register whose value is wanted");
  private static final List<String> REGISTERS = List.of("a", "b");

  private enum Operation {
    HALVE,
    TRIPLE,
    INCREMENT,
    JUMP,
    JUMP_IF_EVEN,
    JUMP_IF_ONE
  }

  private record Instruction(Operation operation, int register, int offset) {}

  @Override
  public List<Example> examples() {
    // It makes a 4, or 7 if a starts at 1, and counts the two halvings down to 1. An odd a adds
    // one more at the start.
    return List.of(
        Example.of("jie a, +2\ninc b\ninc a\ntpl a\ninc a\njio a, +4\nhlf a\ninc b\njmp -3\n")
            .part1(2)
            .part2(3));
  }

  @Override
  public Object part1(Input input) {
    return run(input, 0);
  }

  @Override
  public Object part2(Input input) {
    return run(input, 1);
  }

  private static long run(Input input, long a) {
    List<Instruction> program = input.trimmed().lines().stream().map(Day23::parse).toList();
    int wanted = REGISTERS.indexOf(input.get(REGISTER));
    if (wanted < 0) {
      throw new BadInputException("parameter register: expected a or b");
    }
    Budget budget = new Budget(2_000_000, "the program runs too long");
    long[] registers = {a, 0};
    for (int at = 0; at >= 0 && at < program.size(); ) {
      budget.spend(1);
      Instruction instruction = program.get(at);
      long value = registers[instruction.register()];
      registers[instruction.register()] =
          switch (instruction.operation()) {
            case HALVE -> value / 2;
            case TRIPLE -> Math.multiplyExact(value, 3);
            case INCREMENT -> Math.incrementExact(value);
            default -> value;
          };
      at +=
          switch (instruction.operation()) {
            case JUMP -> instruction.offset();
            case JUMP_IF_EVEN -> value % 2 == 0 ? instruction.offset() : 1;
            case JUMP_IF_ONE -> value == 1 ? instruction.offset() : 1;
            default -> 1;
          };
    }
    return registers[wanted];
  }

  private static Instruction parse(Line line) {
    Line operands = line.slice(4);
    return switch (line.slice(0, 4).text()) {
      case "hlf " -> new Instruction(Operation.HALVE, register(operands), 0);
      case "tpl " -> new Instruction(Operation.TRIPLE, register(operands), 0);
      case "inc " -> new Instruction(Operation.INCREMENT, register(operands), 0);
      case "jmp " -> new Instruction(Operation.JUMP, 0, offset(operands));
      case "jie " -> conditional(Operation.JUMP_IF_EVEN, operands);
      case "jio " -> conditional(Operation.JUMP_IF_ONE, operands);
      default -> throw line.expected("hlf, tpl, inc, jmp, jie or jio, and its operands");
    };
  }

  private static Instruction conditional(Operation operation, Line operands) {
    List<Line> fields = operands.fields("{}, {}");
    return new Instruction(operation, register(fields.get(0)), offset(fields.get(1)));
  }

  private static int register(Line name) {
    if (!REGISTERS.contains(name.text())) {
      throw name.expected("the register a or b");
    }
    return REGISTERS.indexOf(name.text());
  }

  private static int offset(Line text) {
    return text.toInt(-1_000_000_000, 1_000_000_000);
  }
}
