package aoc.year2024;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.year2024.Computer.Opcode;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Day 17: Chronospatial Computer.
 *
 * <p>Techniques: interpreters, reverse engineering, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which instructions take their operand as it stands, and which look it up?</i>
 *
 * <p>Only {@code bxl} and {@code jnz} take it as it stands, and {@code bxc} ignores it. The other
 * five take a combo operand. Write a loop with a pointer and a case for each opcode. A division by
 * a power of two is a shift to the right, and all three divisions read A. With 22 in A:
 *
 * <pre>{@code
 * 2,4   B = A mod 8           6    5    1       here 4 means A
 * 1,4   B = B xor 4           2    1    5       here 4 means 4
 * 5,5   print B mod 8         2    1    5
 * 0,2   A = A >> 2            5    1    0
 * 3,0   again, unless A is 0                    it prints 2,1,5
 * }</pre>
 *
 * <p>After a jump, do not move the pointer on as well. Keep the commas in the answer.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Write your program out in words. What happens to A in each pass, and how much of it is left
 * for the last?</i>
 *
 * <p>Each real program is one loop. It works out B and C afresh from A, prints one value, and
 * divides A by 8, until A is 0. So think of A in octal: each pass drops its last digit, and there
 * are as many digits as values printed. The last value depends on A's first digit alone, the last
 * two on its first two, and so on.
 *
 * <p>So build A from its first digit, and match the program from its end. Given a value that prints
 * the last k numbers, try 8 times that value plus each of 0 to 7. Run the program on each, and keep
 * those that print the last k + 1. Say that a loop prints {@code (A >> (A mod 8)) mod 8}, and that
 * we want 2,3,0:
 *
 * <pre>
 * wanted    values of A that print it, in octal
 *     0     1  2  3  4  5  6  7
 *   3,0     33  64  74
 * 2,3,0     644                       which is 420 in decimal
 * </pre>
 *
 * <p>The smallest choice, 33, leads nowhere. So keep all candidates, or backtrack; with the digits
 * tried in rising order, the first full match is the lowest. The first digit is not 0. Starting
 * from the other end is harder, as a value printed also depends on digits further up. A needs 64
 * bits, and so do B and C.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Computer} runs any program. Part 2 checks that the program is such a loop, and declines
 * otherwise.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  private static final int OCTAL = 8;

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
    Computer computer = Computer.parse(input);
    List<Integer> output = computer.output(computer.a(), Integer.MAX_VALUE, budget());
    if (output.isEmpty()) {
      throw new BadInputException("the program prints nothing");
    }
    return output.stream().map(String::valueOf).collect(joining(","));
  }

  @Override
  public Object part2(Input input) {
    return lowestCopier(digitByDigit(input), 0, 0, budget())
        .orElseThrow(() -> new BadInputException("no value of A makes the program print itself"));
  }

  /**
   * The least A that prints the program, among those that start with some octal digits.
   *
   * @param matched how many digits those are; they print that many numbers of the program's end
   */
  private static OptionalLong lowestCopier(
      Computer computer, long digits, int matched, Budget budget) {
    List<Integer> program = computer.program();
    if (matched == program.size()) {
      return OptionalLong.of(digits);
    }
    // The later passes see only the digits that match already, so the first number decides.
    List<Integer> wanted = List.of(program.get(program.size() - matched - 1));
    for (int digit = matched == 0 ? 1 : 0; digit < OCTAL; digit++) {
      long a = Math.multiplyExact(digits, OCTAL) + digit;
      if (computer.output(a, 1, budget).equals(wanted)) {
        OptionalLong found = lowestCopier(computer, a, matched + 1, budget);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return OptionalLong.empty();
  }

  private static Budget budget() {
    return new Budget(5_000_000, "the program runs too long");
  }

  /** A computer whose program prints one value for each octal digit of A. */
  private static Computer digitByDigit(Input input) {
    Computer computer = Computer.parse(input);
    int jump = computer.program().size() - 2;
    boolean isLoop =
        jump % 2 == 0
            && computer.opcodeAt(jump) == Opcode.JNZ
            && computer.program().get(jump + 1) == 0;
    if (!isLoop || !takesOneDigit(computer, jump)) {
      throw new DeclinedException(
          "it needs one loop that prints once, divides A by 8, and sets B and C before it reads them");
    }
    return computer;
  }

  /**
   * Whether the loop's body prints once, drops one digit, and takes nothing from the pass before.
   */
  private static boolean takesOneDigit(Computer computer, int end) {
    Set<Integer> unset = new HashSet<>(List.of(Computer.B, Computer.C));
    int drops = 0;
    int prints = 0;
    for (int address = 0; address < end; address += 2) {
      Opcode opcode = computer.opcodeAt(address);
      int operand = computer.program().get(address + 1);
      boolean fits =
          switch (opcode) {
            case ADV -> operand == 3;
            case BXL -> !unset.contains(Computer.B);
            case BXC -> unset.isEmpty();
            case JNZ -> false;
            case BST, OUT, BDV, CDV -> !unset.contains(operand);
          };
      if (!fits) {
        return false;
      }
      switch (opcode) {
        case ADV -> drops++;
        case OUT -> prints++;
        case BST, BDV -> unset.remove(Computer.B);
        case CDV -> unset.remove(Computer.C);
        default -> {}
      }
    }
    return drops == 1 && prints == 1;
  }
}
