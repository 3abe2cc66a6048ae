package aoc.year2018;

import java.util.Locale;

/** The sixteen operations of the wrist device, for days 16, 19 and 21. */
enum Opcode {
  ADDR("rr"),
  ADDI("ri"),
  MULR("rr"),
  MULI("ri"),
  BANR("rr"),
  BANI("ri"),
  BORR("rr"),
  BORI("ri"),
  SETR("r-"),
  SETI("i-"),
  GTIR("ir"),
  GTRI("ri"),
  GTRR("rr"),
  EQIR("ir"),
  EQRI("ri"),
  EQRR("rr");

  final boolean aIsRegister;
  final boolean bIsRegister;

  /** The two letters say of inputs A and B: a register, an immediate value, or ignored. */
  Opcode(String inputs) {
    aIsRegister = inputs.charAt(0) == 'r';
    bIsRegister = inputs.charAt(1) == 'r';
  }

  String mnemonic() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the inputs that are registers exist on a device with so many. */
  boolean accepts(long a, long b, int registers) {
    return (!aIsRegister || a < registers) && (!bIsRegister || b < registers);
  }

  /** The value for the output register. */
  long result(long[] registers, long a, long b) {
    long x = aIsRegister ? registers[(int) a] : a;
    long y = bIsRegister ? registers[(int) b] : b;
    return switch (this) {
      case ADDR, ADDI -> Math.addExact(x, y);
      case MULR, MULI -> Math.multiplyExact(x, y);
      case BANR, BANI -> x & y;
      case BORR, BORI -> x | y;
      case SETR, SETI -> x;
      case GTIR, GTRI, GTRR -> x > y ? 1 : 0;
      case EQIR, EQRI, EQRR -> x == y ? 1 : 0;
    };
  }
}
