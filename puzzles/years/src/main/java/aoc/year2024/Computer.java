package aoc.year2024;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.List;

/** The computer of day 17: its program, and what its registers hold at the start. */
record Computer(long a, long b, long c, List<Integer> program) {
  /** In the order of their numbers. */
  enum Opcode {
    ADV,
    BXL,
    BST,
    JNZ,
    BXC,
    OUT,
    BDV,
    CDV
  }

  /** The combo operands that name registers. */
  static final int A = 4;

  static final int B = 5;
  static final int C = 6;

  private static final List<Opcode> OPCODES = List.of(Opcode.values());

  Opcode opcodeAt(int address) {
    return OPCODES.get(program.get(address));
  }

  /** What the program prints if register A starts with this value, up to so many numbers. */
  List<Integer> output(long firstA, int most, Budget budget) {
    // What each combo operand stands for: four constants, and then the registers.
    long[] values = {0, 1, 2, 3, firstA, b, c};
    List<Integer> output = new ArrayList<>();
    int pointer = 0;
    while (pointer + 1 < program.size() && output.size() < most) {
      budget.spend(1);
      Opcode opcode = opcodeAt(pointer);
      int operand = program.get(pointer + 1);
      pointer += 2;
      switch (opcode) {
        case ADV -> values[A] = divided(values, operand);
        case BXL -> values[B] ^= operand;
        case BST -> values[B] = combo(values, operand) % 8;
        case JNZ -> pointer = values[A] == 0 ? pointer : operand;
        case BXC -> values[B] ^= values[C];
        case OUT -> output.add((int) (combo(values, operand) % 8));
        case BDV -> values[B] = divided(values, operand);
        case CDV -> values[C] = divided(values, operand);
      }
    }
    return output;
  }

  /** Java takes a shift's distance modulo 64, so a longer one has to be capped. */
  private static long divided(long[] values, int operand) {
    return values[A] >> Math.min(combo(values, operand), Long.SIZE - 1);
  }

  private static long combo(long[] values, int operand) {
    if (operand >= values.length) {
      throw new BadInputException("the program uses the reserved combo operand 7");
    }
    return values[operand];
  }

  static Computer parse(Input input) {
    List<Line> lines = input.trimmed().lines(5);
    if (lines.get(3).length() > 0) {
      throw lines.get(3).expected("an empty line");
    }
    return new Computer(
        register(lines.get(0), 'A'),
        register(lines.get(1), 'B'),
        register(lines.get(2), 'C'),
        lines.get(4).fields("Program: {}").get(0).split(",").stream()
            .map(number -> number.toInt(0, 7))
            .toList());
  }

  private static long register(Line line, char name) {
    return line.fields("Register " + name + ": {}").get(0).toLong(0, Long.MAX_VALUE);
  }
}
