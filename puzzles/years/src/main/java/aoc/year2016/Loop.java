package aoc.year2016;

import static java.util.Objects.requireNonNull;

import aoc.year2016.Instruction.Operand;
import aoc.year2016.Instruction.Operation;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A loop of assembunny that amounts to one piece of arithmetic. The language can only add 1, so
 * real programs spend nearly all of their time in these.
 *
 * <p>A loop is recognised by its exact shape, with any registers that differ where they must. Its
 * values are checked on each entry, and if it would not end, it is left to the interpreter.
 */
sealed interface Loop {
  /** The instructions that it spans. */
  int length();

  /** Does all of the loop's work and returns true, or returns false and changes nothing. */
  boolean run(long[] registers);

  /** The loop that some code starts with, if any. */
  static @Nullable Loop at(List<Instruction> code) {
    Loop loop = Addition.at(code);
    loop = loop == null ? Multiplication.at(code) : loop;
    return loop == null ? Division.at(code) : loop;
  }

  /** {@code inc a; dec b; jnz b -2} adds b to a. The first two may swap, or count the other way. */
  record Addition(Instruction target, Instruction counter) implements Loop {
    static @Nullable Addition at(List<Instruction> code) {
      if (code.size() < 3
          || !code.get(0).counts()
          || !code.get(1).counts()
          || code.get(0).x().equals(code.get(1).x())) {
        return null;
      }
      int counter = code.get(2).x().equals(code.get(0).x()) ? 0 : 1;
      return code.get(2).jumpsOn(code.get(counter).x(), -2)
          ? new Addition(code.get(1 - counter), code.get(counter))
          : null;
    }

    @Override
    public int length() {
      return 3;
    }

    @Override
    public boolean run(long[] registers) {
      long turns = turns(counter, counter.x().read(registers));
      if (turns > 0) {
        finish(turns, registers);
      }
      return turns > 0;
    }

    void finish(long turns, long[] registers) {
      registers[target.x().value()] =
          Math.addExact(target.x().read(registers), turns * target.change());
      registers[counter.x().value()] = 0;
    }
  }

  /** {@code cpy b c}, an addition that counts c, and {@code dec d; jnz d -5} add b times d. */
  record Multiplication(Operand factor, Addition inner, Instruction counter) implements Loop {
    static @Nullable Multiplication at(List<Instruction> code) {
      Addition inner = code.size() < 6 ? null : Addition.at(code.subList(1, 4));
      boolean fits =
          inner != null
              && code.get(0).is(Operation.CPY, inner.counter().x())
              && code.get(4).counts()
              && code.get(5).jumpsOn(code.get(4).x(), -5)
              && differ(code.get(0).x(), inner.target().x(), inner.counter().x(), code.get(4).x());
      return fits ? new Multiplication(code.get(0).x(), requireNonNull(inner), code.get(4)) : null;
    }

    @Override
    public int length() {
      return 6;
    }

    @Override
    public boolean run(long[] registers) {
      long innerTurns = turns(inner.counter(), factor.read(registers));
      long outerTurns = turns(counter, counter.x().read(registers));
      if (innerTurns <= 0 || outerTurns <= 0) {
        return false;
      }
      inner.finish(Math.multiplyExact(innerTurns, outerTurns), registers);
      registers[counter.x().value()] = 0;
      return true;
    }
  }

  /**
   * {@code cpy 2 c; jnz b 2; jnz 1 6; dec b; dec c; jnz c -4; inc a; jnz 1 -7} adds half of b to a,
   * and leaves 2 less the remainder in c.
   */
  record Division(Operand divisor, Operand countdown, Operand dividend, Operand quotient)
      implements Loop {
    static @Nullable Division at(List<Instruction> code) {
      if (code.size() < 8 || code.get(0).operation() != Operation.CPY) {
        return null;
      }
      Division loop =
          new Division(code.get(0).x(), code.get(0).y(), code.get(3).x(), code.get(6).x());
      boolean fits =
          code.get(1).jumpsOn(loop.dividend, 2)
              && code.get(2).jumps(6)
              && code.get(3).is(Operation.DEC, loop.dividend)
              && code.get(4).is(Operation.DEC, loop.countdown)
              && code.get(5).jumpsOn(loop.countdown, -4)
              && code.get(6).is(Operation.INC, loop.quotient)
              && code.get(7).jumps(-7)
              && Stream.of(3, 4, 6).allMatch(at -> code.get(at).counts())
              && differ(loop.divisor, loop.countdown, loop.dividend, loop.quotient);
      return fits ? loop : null;
    }

    @Override
    public int length() {
      return 8;
    }

    @Override
    public boolean run(long[] registers) {
      long by = divisor.read(registers);
      long number = dividend.read(registers);
      if (by <= 0 || number < 0) {
        return false;
      }
      registers[quotient.value()] = Math.addExact(quotient.read(registers), number / by);
      registers[countdown.value()] = by - number % by;
      registers[dividend.value()] = 0;
      return true;
    }
  }

  /**
   * How often a counter must count to get from a value to 0. It never does unless that is positive.
   */
  private static long turns(Instruction counter, long value) {
    return Math.multiplyExact(value, -counter.change());
  }

  private static boolean differ(Operand... operands) {
    return new HashSet<>(List.of(operands)).size() == operands.length;
  }
}
