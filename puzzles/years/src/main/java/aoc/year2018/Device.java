package aoc.year2018;

import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Budget;
import aoc.years.Require;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The interpreter for the programs of days 19 and 21. Where it finds one of the {@link KnownLoop}s
 * it takes that short cut; all else is interpreted, within a bound.
 */
final class Device {
  static final int REGISTERS = 6;
  private static final List<Opcode> OPCODES = List.of(Opcode.values());
  private static final List<String> MNEMONICS = OPCODES.stream().map(Opcode::mnemonic).toList();

  record Instruction(Opcode opcode, long a, long b, int c) {
    /** Whether it reads or writes a register. */
    boolean touches(int register) {
      return c == register
          || (opcode.aIsRegister && a == register)
          || (opcode.bIsRegister && b == register);
    }
  }

  /** Does the work of a loop at once. */
  interface Shortcut {

    /**
     * Returns false, and changes nothing, if the registers' values are not those it is made for.
     */
    boolean apply(long[] registers, Budget budget);
  }

  final List<Instruction> program;

  /** The register that is bound to the instruction pointer. */
  final int pointer;

  final long[] registers = new long[REGISTERS];
  private final @Nullable Shortcut[] shortcuts;
  private final Budget budget = new Budget(20_000_000, "the program runs too long to interpret");

  Device(Input input) {
    this(input, List.of(KnownLoop.values()));
  }

  /** A device that knows only some of the loops. */
  Device(Input input, List<KnownLoop> known) {
    List<Line> lines = Require.lines(input);
    pointer = lines.get(0).ints("#ip {}", 0, REGISTERS - 1)[0];
    program = lines.stream().skip(1).map(Device::instruction).toList();
    shortcuts = new Shortcut[program.size()];
    for (int start = 0; start < shortcuts.length; start++) {
      for (KnownLoop loop : known) {
        Optional<Shortcut> found = loop.recognise(program, start, pointer);
        if (found.isPresent()) {
          shortcuts[start] = found.get();
        }
      }
    }
  }

  boolean isRunning() {
    return position() >= 0 && position() < program.size();
  }

  long position() {
    return registers[pointer];
  }

  /** Carries out the next instruction, or the whole known loop that starts with it. */
  void step() {
    budget.spend(1);
    Shortcut shortcut = shortcuts[(int) position()];
    if (shortcut == null || !shortcut.apply(registers, budget)) {
      Instruction now = program.get((int) position());
      registers[now.c()] = now.opcode().result(registers, now.a(), now.b());
      registers[pointer] = Math.incrementExact(position());
    }
  }

  /**
   * Register 0 as the last instruction left it: a register that is bound never sees the pointer's
   * final step.
   */
  long result() {
    return pointer == 0 && !program.isEmpty() ? registers[0] - 1 : registers[0];
  }

  private static Instruction instruction(Line line) {
    List<Line> fields = line.fields("{} {} {} {}");
    Opcode opcode = OPCODES.get(Require.oneOf(fields.get(0), MNEMONICS));
    return new Instruction(
        opcode,
        opcode.aIsRegister ? register(fields.get(1)) : fields.get(1).toLong(),
        opcode.bIsRegister ? register(fields.get(2)) : fields.get(2).toLong(),
        register(fields.get(3)));
  }

  private static int register(Line field) {
    return field.toInt(0, REGISTERS - 1);
  }
}
