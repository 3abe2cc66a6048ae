package aoc.year2016;

import aoc.year2016.Instruction.Operand;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The computer of days 12, 23 and 25. It interprets any program, within a budget. Where a {@link
 * Loop} starts, it can do the whole loop in one step; a jump into the middle of one is interpreted
 * like any other code. A toggle may make or break loops, so they are then looked for again.
 */
final class Assembunny {
  private static final int REGISTERS = 4;

  /** Whether recognised loops are done in one step. */
  enum Mode {
    WITH_LOOPS,
    STEP_BY_STEP
  }

  /** All that decides what the computer does next. */
  record Snapshot(int next, List<Long> registers, List<Instruction> program) {}

  private final Mode mode;
  private final Budget budget;
  private final long[] registers;
  private List<Instruction> program;

  /**
   * The loop that starts at each instruction. Like the program, it is replaced and never changed.
   */
  private @Nullable Loop[] loops;

  private int next;

  Assembunny(List<Instruction> program, Mode mode, Budget budget) {
    this.mode = mode;
    this.budget = budget;
    this.program = List.copyOf(program);
    registers = new long[REGISTERS];
    loops = findLoops(program, mode);
  }

  private Assembunny(Assembunny original) {
    mode = original.mode;
    budget = original.budget;
    program = original.program;
    registers = original.registers.clone();
    loops = original.loops;
    next = original.next;
  }

  /** A copy in which one register has another value. The two spend the same budget. */
  Assembunny with(char register, long value) {
    Assembunny copy = new Assembunny(this);
    copy.registers[register - 'a'] = value;
    return copy;
  }

  Snapshot snapshot() {
    return new Snapshot(next, Arrays.stream(registers).boxed().toList(), program);
  }

  /** Runs to the end, and gives register a. */
  long result() {
    while (nextOutput().isPresent()) {
      // Only the registers are wanted.
    }
    return registers[0];
  }

  /** Runs until the program transmits a value, or halts. */
  OptionalLong nextOutput() {
    while (next >= 0 && next < program.size()) {
      budget.spend(1);
      Loop loop = loops[next];
      if (loop != null && loop.run(registers)) {
        next += loop.length();
        continue;
      }
      int here = next++;
      Instruction instruction = program.get(here);
      long x = instruction.x().read(registers);
      switch (instruction.operation()) {
        case CPY -> write(instruction.y(), x);
        case INC -> write(instruction.x(), Math.incrementExact(x));
        case DEC -> write(instruction.x(), Math.decrementExact(x));
        case JNZ -> next = x == 0 ? next : address(here, instruction.y().read(registers));
        case TGL -> toggle(address(here, x));
        case OUT -> {
          return OptionalLong.of(x);
        }
      }
    }
    return OptionalLong.empty();
  }

  /** An instruction that would write to a constant is skipped. */
  private void write(Operand target, long value) {
    if (target.isRegister()) {
      registers[target.value()] = value;
    }
  }

  /** The index of the instruction at an offset, or -1 if that is outside the program. */
  private int address(int here, long offset) {
    return offset >= -here && offset < program.size() - here ? here + (int) offset : -1;
  }

  private void toggle(int address) {
    if (address >= 0) {
      budget.spend(10L * program.size());
      List<Instruction> changed = new ArrayList<>(program);
      changed.set(address, changed.get(address).toggled());
      program = List.copyOf(changed);
      loops = findLoops(program, mode);
    }
  }

  private static @Nullable Loop[] findLoops(List<Instruction> program, Mode mode) {
    @Nullable Loop[] loops = new Loop[program.size()];
    for (int at = 0; mode == Mode.WITH_LOOPS && at < loops.length; at++) {
      loops[at] = Loop.at(program.subList(at, loops.length));
    }
    return loops;
  }
}
