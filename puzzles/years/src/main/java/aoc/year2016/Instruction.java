package aoc.year2016;

import aoc.api.Input;
import aoc.api.Line;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** An instruction of assembunny. One with a single operand has it as both x and y. */
record Instruction(Operation operation, Operand x, Operand y) {
  enum Operation {
    CPY,
    INC,
    DEC,
    JNZ,
    TGL,
    OUT;

    Operation toggled() {
      return switch (this) {
        case INC -> DEC;
        case DEC, TGL, OUT -> INC;
        case JNZ -> CPY;
        case CPY -> JNZ;
      };
    }
  }

  /** A register, by its index from 0 for a, or else a constant. */
  record Operand(boolean isRegister, int value) {
    static Operand parse(Line text) {
      if (text.length() == 1 && Character.isLetter(text.charAt(0))) {
        return new Operand(/* isRegister= */ true, text.only("abcd").charAt(0) - 'a');
      }
      return new Operand(/* isRegister= */ false, text.toInt());
    }

    long read(long[] registers) {
      return isRegister ? registers[value] : value;
    }
  }

  /** Reads a program that may use only some operations. */
  static List<Instruction> parseAll(Input input, Set<Operation> known) {
    return input.trimmed().lines().stream().map(line -> parse(line, known)).toList();
  }

  private static Instruction parse(Line line, Set<Operation> known) {
    for (Operation operation : known) {
      String name = operation.name().toLowerCase(Locale.ROOT);
      if (line.startsWith(name)) {
        List<Line> operands =
            line.fields(
                name
                    + (operation == Operation.CPY || operation == Operation.JNZ
                        ? " {} {}"
                        : " {}"));
        return new Instruction(
            operation,
            Operand.parse(operands.get(0)),
            Operand.parse(operands.get(operands.size() - 1)));
      }
    }
    throw line.expected("one of " + known.toString().toLowerCase(Locale.ROOT));
  }

  Instruction toggled() {
    return new Instruction(operation.toggled(), x, y);
  }

  boolean is(Operation wanted, Operand target) {
    return operation == wanted && y.equals(target);
  }

  /** Whether this adds or takes 1 from a register. */
  boolean counts() {
    return (operation == Operation.INC || operation == Operation.DEC) && x.isRegister();
  }

  /** What an instruction that {@link #counts} adds. */
  int change() {
    return operation == Operation.INC ? 1 : -1;
  }

  /** Whether this jumps by a fixed offset unless an operand is 0. */
  boolean jumpsOn(Operand condition, int offset) {
    return operation == Operation.JNZ
        && x.equals(condition)
        && !y.isRegister()
        && y.value() == offset;
  }

  /** Whether this always jumps by a fixed offset. */
  boolean jumps(int offset) {
    return !x.isRegister() && x.value() != 0 && jumpsOn(x, offset);
  }
}
