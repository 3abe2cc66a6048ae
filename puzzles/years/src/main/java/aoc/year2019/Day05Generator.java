package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A diagnostic program. For system 1 it tests sums and products, and for system 5 comparisons and
 * jumps, in both modes. Every result goes into the diagnostic code.
 *
 * <p>A computer for part 1 cannot jump yet. So the program adds the system's ID to an instruction,
 * which becomes a harmless sum (1101) or a jump (1105).
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  /** Each test doubles the code, which must fit 32 bits. */
  private static final int MOST_SUMS = 16;

  private static final int MOST_DECISIONS = 28;

  @Override
  public String generate(Choices choices) {
    Assembler program =
        new Assembler(choices)
            .code(
                """
    in [result]; add [result] [fork] [fork]
    fork: data 1100 1 radiators result
    out 0
    """);
    choices.list(Math.min(MOST_SUMS, choices.count(1, 12)), () -> testSum(choices, program));
    program.code("out [code]; halt; radiators:");
    choices.list(
        Math.min(MOST_DECISIONS, choices.count(1, 22)),
        () -> choices.chance(0.5) ? testJump(choices, program) : testComparison(choices, program));
    return program.code("out [code]; halt; vars result; code: data 1").assemble();
  }

  private static Assembler testSum(Choices choices, Assembler program) {
    // The result is positive, so that the code is.
    int sign = choices.chance(0.3) ? -1 : 1;
    int a = choices.between(50, 99);
    int b = choices.between(1, 49);
    boolean product = choices.chance(0.5);
    return program.code(
        """
      %s %s %s [result]
      mul [code] 2 [code]; add [code] [result] [code]
      add [result] %s [result]; out [result]
      """,
        product ? "mul" : "add",
        anyMode(choices, product ? sign * a : a),
        anyMode(choices, sign * b),
        product ? -a * b : -a - sign * b);
  }

  private static Assembler testComparison(Choices choices, Assembler program) {
    int a = choices.between(-999, 999);
    int b = choices.chance(0.6) ? choices.between(-999, 999) : a;
    return program.code(
        "%s %s %s [result]; mul [code] 2 [code]; add [code] [result] [code]",
        choices.pick(List.of("lt", "eq")), anyMode(choices, a), anyMode(choices, b));
  }

  private static Assembler testJump(Choices choices, Assembler program) {
    String target = program.newLabel();
    int condition = choices.chance(0.6) ? choices.between(-999, 999) : 0;
    return program.code(
        "mul [code] 2 [code]; %s %s %s; add [code] 1 [code]; %s:",
        choices.pick(List.of("jnz", "jz")),
        anyMode(choices, condition),
        anyMode(choices, target),
        target);
  }

  private static String anyMode(Choices choices, Object value) {
    return (choices.chance(0.5) ? "=" : "") + value;
  }
}
