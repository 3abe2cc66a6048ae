package aoc.year2024;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Day 17: Chronospatial Computer.
 *
 * <p>Part 2 leans on the program's shape, which is checked: one loop that prints one value, drops
 * the last octal digit of A, and sets B and C before it reads them. The last value printed then
 * depends on A's first digit alone, the one before it on the first two, and so on. So A is built
 * from its first digit on, going back where no digit fits.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  private static final int ADV = 0;
  private static final int BXL = 1;
  private static final int BST = 2;
  private static final int JNZ = 3;
  private static final int BXC = 4;
  private static final int OUT = 5;
  private static final int BDV = 6;
  private static final int CDV = 7;

  /** The combo operands that name registers. */
  private static final int A = 4;

  private static final int B = 5;
  private static final int C = 6;

  private record Computer(long a, long b, long c, List<Integer> program) {}

  private final Budget budget = new Budget(5_000_000, "the program runs too long");

  @Override
  public List<Example> examples() {
    // It prints A's octal digits from the last, each with its lowest bit flipped. 83 is octal 123.
    return List.of(
        Example.of("Register A: 83\nRegister B: 0\nRegister C: 0\n\nProgram: 2,4,1,1,5,5,0,3,3,0\n")
            .part1("2,3,0")
            .part2(Long.parseLong("1221440053", 8)));
  }

  @Override
  public Object part1(Input input) {
    Computer computer = parse(input);
    List<Integer> output = run(computer, computer.a());
    if (output.isEmpty()) {
      throw new BadInputException("the program prints nothing");
    }
    return output.stream().map(String::valueOf).collect(joining(","));
  }

  @Override
  public Object part2(Input input) {
    Computer computer = parse(input);
    if (!printsDigitByDigit(computer.program())) {
      throw new DeclinedException(
          "it needs one loop that prints once, divides A by 8, and sets B and C before it reads them");
    }
    return lowestCopier(computer, 0, computer.program().size() - 1)
        .orElseThrow(() -> new BadInputException("no value of A makes the program print itself"));
  }

  /** The least A that starts with some digits, which print the program beyond {@code index}. */
  private OptionalLong lowestCopier(Computer computer, long digits, int index) {
    if (index < 0) {
      return OptionalLong.of(digits);
    }
    List<Integer> wanted = computer.program().subList(index, computer.program().size());
    for (int digit = digits == 0 ? 1 : 0; digit < 8; digit++) {
      long a = Math.multiplyExact(digits, 8) + digit;
      if (run(computer, a).equals(wanted)) {
        OptionalLong found = lowestCopier(computer, a, index - 1);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return OptionalLong.empty();
  }

  private static boolean printsDigitByDigit(List<Integer> program) {
    int end = program.size() - 2;
    if (end < 0 || end % 2 != 0 || !program.subList(end, end + 2).equals(List.of(JNZ, 0))) {
      return false;
    }
    Set<Integer> unset = new HashSet<>(List.of(B, C));
    int[] uses = new int[8];
    for (int at = 0; at < end; at += 2) {
      int opcode = program.get(at);
      int operand = program.get(at + 1);
      uses[opcode]++;
      boolean fits =
          switch (opcode) {
            case ADV -> operand == 3;
            case BXL -> !unset.contains(B);
            case BXC -> unset.isEmpty();
            case JNZ -> false;
            default -> !unset.contains(operand);
          };
      if (!fits) {
        return false;
      }
      if (opcode == BST || opcode == BDV || opcode == CDV) {
        unset.remove(opcode == CDV ? C : B);
      }
    }
    return uses[ADV] == 1 && uses[OUT] == 1;
  }

  private List<Integer> run(Computer computer, long a) {
    // Indexed by combo operand.
    long[] values = {0, 1, 2, 3, a, computer.b(), computer.c()};
    List<Integer> program = computer.program();
    List<Integer> output = new ArrayList<>();
    for (int at = 0; at + 1 < program.size(); ) {
      budget.spend(1);
      int opcode = program.get(at++);
      int operand = program.get(at++);
      switch (opcode) {
        case ADV -> values[A] = divided(values, operand);
        case BXL -> values[B] ^= operand;
        case BST -> values[B] = combo(values, operand) % 8;
        case JNZ -> at = values[A] == 0 ? at : operand;
        case BXC -> values[B] ^= values[C];
        case OUT -> output.add((int) (combo(values, operand) % 8));
        case BDV -> values[B] = divided(values, operand);
        default -> values[C] = divided(values, operand);
      }
    }
    return output;
  }

  private static long divided(long[] values, int operand) {
    return values[A] >> Math.min(combo(values, operand), Long.SIZE - 1);
  }

  private static long combo(long[] values, int operand) {
    if (operand >= values.length) {
      throw new BadInputException("the program uses the reserved combo operand 7");
    }
    return values[operand];
  }

  private static Computer parse(Input input) {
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
