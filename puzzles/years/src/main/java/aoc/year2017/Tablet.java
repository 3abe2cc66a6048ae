package aoc.year2017;

import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Budget;
import aoc.years.Require;
import java.util.List;
import java.util.Locale;

/**
 * The interpreter for the assembly language of days 18 and 23. It does the arithmetic and the
 * jumps; what {@code snd} and {@code rcv} mean is left to the day.
 */
final class Tablet {
  enum Operation {
    SET,
    ADD,
    SUB,
    MUL,
    MOD,
    JGZ,
    JNZ,
    SND,
    RCV
  }

  /** A register, from 0 for a, or else a number. */
  record Operand(int register, long number) {
    boolean isRegister() {
      return register >= 0;
    }
  }

  /** An instruction with one operand has it as both x and y. */
  record Instruction(Operation operation, Operand x, Operand y, Line source) {}

  private final List<Instruction> program;
  private final long[] registers = new long[Require.LETTERS.length()];
  private final Budget budget = new Budget(10_000_000, "the program runs too long to interpret");
  private int position;

  Tablet(List<Instruction> program) {
    this.program = program;
  }

  /** Reads a program that uses only the named operations. */
  static List<Instruction> parse(Input input, List<String> names) {
    return Require.lines(input).stream().map(line -> instruction(line, names)).toList();
  }

  boolean isRunning() {
    return position >= 0 && position < program.size();
  }

  int position() {
    return position;
  }

  Instruction next() {
    return program.get(position);
  }

  long get(Operand operand) {
    return operand.isRegister() ? registers[operand.register()] : operand.number();
  }

  long get(char register) {
    return registers[register - 'a'];
  }

  void set(char register, long value) {
    registers[register - 'a'] = value;
  }

  void set(Operand target, long value) {
    if (!target.isRegister()) {
      throw next().source().expected("a register to write to");
    }
    registers[target.register()] = value;
  }

  /** Moves by so many instructions, in place of work that would have cost so many steps. */
  void skip(int instructions, long steps) {
    budget.spend(steps);
    position += instructions;
  }

  /** Carries out the next instruction. */
  void step() {
    Instruction now = next();
    long x = get(now.x());
    long y = get(now.y());
    long offset = 1;
    switch (now.operation()) {
      case SET -> set(now.x(), y);
      case ADD -> set(now.x(), Math.addExact(x, y));
      case SUB -> set(now.x(), Math.subtractExact(x, y));
      case MUL -> set(now.x(), Math.multiplyExact(x, y));
      case MOD -> {
        if (y == 0) {
          throw now.source().error("this divides by zero");
        }
        set(now.x(), Math.floorMod(x, y));
      }
      case JGZ -> offset = x > 0 ? y : 1;
      case JNZ -> offset = x != 0 ? y : 1;
      case SND, RCV -> {}
    }
    skip((int) Math.max(-program.size(), Math.min(offset, program.size())), 1);
  }

  private static Instruction instruction(Line line, List<String> names) {
    String name = names.get(Require.oneOf(line.slice(0, 3), names));
    Operation operation = Operation.valueOf(name.toUpperCase(Locale.ROOT));
    boolean unary = operation == Operation.SND || operation == Operation.RCV;
    List<Line> operands = line.slice(3).fields(unary ? " {}" : " {} {}");
    return new Instruction(
        operation, operand(operands.get(0)), operand(operands.get(operands.size() - 1)), line);
  }

  private static Operand operand(Line word) {
    int register = word.length() == 1 ? Require.LETTERS.indexOf(word.charAt(0)) : -1;
    return new Operand(register, register < 0 ? word.toLong() : 0);
  }
}
