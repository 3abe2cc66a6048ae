package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A program that tests the computer. It always checks large numbers and input in relative mode. In
 * test mode it goes on to instructions in all modes, puts out each that fails, and ends with a
 * keycode beyond 32 bits. In boost mode it works out a Fibonacci number by slow recursion.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final String FRAMEWORK =
      """
            base end
            mul FACTOR FACTOR [result]; lt [result] FACTOR [result]
            jz [result] large; out 1102
    large:  in @3
            eq [end+3] 1 [result]; jnz [result] test
            eq [end+3] 2 [result]; jnz [result] boost
            out 203; halt

    boost:  call fib DEPTH; add @1 OFFSET @1; out @1; halt
    fib:    lt $1 2 $2; jnz $2 known
            add $1 -1 $1; call fib $1; copy @1 $2
            add $1 -1 $1; call fib $1; add @1 $2 $1
    known:  return

            vars result
    test:   add [end+50] KEYCODE [keycode]  // Memory that was never written holds 0.
    """;

  /** The tests use so many words beyond the program, and keep the relative base among them. */
  private static final int SCRATCH = 30;

  /** The relative base, counted from the program's end. */
  private int base;

  @Override
  public String generate(Choices choices) {
    Assembler program =
        new Assembler(choices)
            // Its square is negative if it is cut to 32 bits.
            .define(
                "FACTOR",
                choices.until(() -> choices.between(30_000_000, 40_000_000), n -> n * n < 0))
            .define("DEPTH", Math.min(24, 2 + choices.side(0, 19)))
            .define("OFFSET", choices.between(20_000, 80_000))
            .define("KEYCODE", choices.between(1L << 31, 4_000_000_000L))
            .code(FRAMEWORK);
    choices.list(choices.count(1, 36), () -> test(choices, program));
    return program.code("out [keycode]; halt; vars keycode").assemble();
  }

  /** Moves the relative base, and then tries one instruction. */
  private Assembler test(Choices choices, Assembler program) {
    int nextBase = choices.between(0, SCRATCH);
    program.code("base %s", anyMode(choices, program, nextBase - base, 0));
    base = nextBase;

    int place = choices.between(0, SCRATCH - 2);
    int a = choices.chance(0.3) ? 0 : choices.between(-40, 40);
    int b = choices.chance(0.3) ? a : choices.between(-40, 40);
    String mnemonic = choices.pick(List.of("add", "mul", "lt", "eq", "jnz", "jz"));
    String tried = program.newLabel();
    String passed = program.newLabel();
    String first = anyMode(choices, program, a, place);
    if (mnemonic.startsWith("j")) {
      String failed = program.newLabel();
      boolean jumps = (a != 0) == mnemonic.equals("jnz");
      String target = anyMode(choices, program, jumps ? passed : failed, place + 1);
      program.code("%s: %s %s %s", tried, mnemonic, first, target);
      program.code("jump %s; %s:", jumps ? failed : passed, failed);
    } else {
      String second = anyMode(choices, program, b, place + 1);
      String target = choices.chance(0.5) ? "@" + (place + 2 - base) : "[end+" + (place + 2) + "]";
      program.code("%s: %s %s %s %s", tried, mnemonic, first, second, target);
      program.code(
          "eq [end+%s] %s [result]; jnz [result] %s", place + 2, outcome(mnemonic, a, b), passed);
    }
    return program.code(
        "out [%s]; %s: add [keycode] %s [keycode]", tried, passed, choices.between(1, 99));
  }

  /** A parameter with this value. For relative mode, the value is first put at a place. */
  private String anyMode(Choices choices, Assembler program, Object value, int place) {
    if (!choices.chance(0.5)) {
      return (choices.chance(0.5) ? "=" : "") + value;
    }
    program.code("copy %s [end+%s]", value, place);
    return "@" + (place - base);
  }

  private static int outcome(String mnemonic, int a, int b) {
    return switch (mnemonic) {
      case "add" -> a + b;
      case "mul" -> a * b;
      case "lt" -> a < b ? 1 : 0;
      default -> a == b ? 1 : 0;
    };
  }
}
