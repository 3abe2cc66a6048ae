package aoc.year2021;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Day 24: Arithmetic Logic Unit.
 *
 * <p>Techniques: reverse engineering, stacks and queues, constraint solving.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Lay the program's fourteen blocks side by side. What differs, and what does z look like in
 * base 26?</i>
 *
 * <p>In every real input, the blocks have 18 lines and differ in three numbers: a divisor on line
 * 5, a check on line 6, and an offset on line 16. Only z carries over, and each block does this
 * with its digit:
 *
 * <pre>
 * top = z % 26
 * z = z / divisor                    the divisor is 1 or 26
 * if top + check is not the digit:
 *     z = z * 26 + digit + offset
 * </pre>
 *
 * <p>So z is a stack of digits in base 26. Seven blocks divide by 1; their check is over 9, so they
 * always push. The other seven pop, and push again unless their digit matches. For z to end as 0,
 * all seven must match. Pair the blocks as you would brackets, and each pair ties two digits: the
 * later is the earlier, plus the earlier's offset, plus the later's check. With four blocks:
 *
 * <pre>
 * digit   block
 * a       push, offset 5
 * b         push, offset 2
 * c         pop, check -1      c = b + 2 - 1 = b + 1
 * d       pop, check -8        d = a + 5 - 8 = a - 3
 * </pre>
 *
 * <p>The pairs do not affect each other. For the largest number, make the larger digit of each pair
 * a 9, which gives 9896 here. The program never needs to be run, except as a check.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The ties between the digits are the same. Which end of each pair's range do you want
 * now?</i>
 *
 * <p>Make the smaller digit of each pair a 1, since 0 is not allowed, and let the other follow from
 * their difference. Four digits with c = b + 1 and d = a - 3 give 4121.
 *
 * <h2>The code</h2>
 *
 * <p>The blocks' shape is checked instruction by instruction, and any other program is declined.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  private static final int DIGITS = 14;
  private static final int BASE = 26;
  private static final int BLOCK_LINES = 18;
  private static final Pattern INSTRUCTION =
      Pattern.compile("inp [w-z]|(add|mul|div|mod|eql) [w-z] ([w-z]|-?\\d+)");

  private record Block(int divisor, int check, int offset) {
    /**
     * Whether the pushed value is a base 26 digit other than 0, and a block that does not pop
     * always pushes.
     */
    boolean keepsTheStack() {
      return offset >= 0 && offset + 9 < BASE && (divisor == BASE || (divisor == 1 && check > 9));
    }
  }

  /** The digit at {@code later} must be the one at {@code earlier} plus the difference. */
  private record Tie(int earlier, int later, int difference) {}

  @Override
  public List<Example> examples() {
    // Seven pairs of neighbours, whose differences run from -3 to 3.
    String program =
        IntStream.range(0, DIGITS / 2)
            .mapToObj(pair -> code(new Block(1, 12, pair)) + code(new Block(BASE, -3, 5)))
            .collect(joining());
    return List.of(Example.of(program).part1(96_97_98_99_89_79_69L).part2(41_31_21_11_12_13_14L));
  }

  @Override
  public Object part1(Input input) {
    return modelNumber(input, difference -> Math.min(9, 9 - difference));
  }

  @Override
  public Object part2(Input input) {
    return modelNumber(input, difference -> Math.max(1, 1 - difference));
  }

  /** The rule picks the earlier digit of a tie, given its difference; the later one follows. */
  private static long modelNumber(Input input, IntUnaryOperator earlierDigit) {
    long[] digits = new long[DIGITS];
    for (Tie tie : ties(blocks(input))) {
      if (Math.abs(tie.difference()) > 8) {
        throw new BadInputException("the program accepts no model number");
      }
      digits[tie.earlier()] = earlierDigit.applyAsInt(tie.difference());
      digits[tie.later()] = digits[tie.earlier()] + tie.difference();
    }
    return Arrays.stream(digits).reduce(0, (number, digit) -> 10 * number + digit);
  }

  /** Pairs each pop with the latest push that is still on the stack. */
  private static List<Tie> ties(List<Block> blocks) {
    Deque<Integer> pushed = new ArrayDeque<>();
    List<Tie> ties = new ArrayList<>();
    for (int i = 0; i < DIGITS; i++) {
      if (blocks.get(i).divisor() == 1) {
        pushed.push(i);
      } else if (!pushed.isEmpty()) {
        int earlier = pushed.pop();
        ties.add(new Tie(earlier, i, blocks.get(earlier).offset() + blocks.get(i).check()));
      }
    }
    if (ties.size() != DIGITS / 2) {
      throw new DeclinedException("it needs a program whose pushes and pops pair up");
    }
    return ties;
  }

  private static List<Block> blocks(Input input) {
    List<Line> lines = input.trimmed().lines();
    for (Line line : lines) {
      if (!INSTRUCTION.matcher(line).matches()) {
        throw line.expected("an instruction such as \"add x 1\"");
      }
    }
    long reads = lines.stream().filter(line -> line.startsWith("inp")).count();
    if (reads != DIGITS) {
      throw new BadInputException("expected 14 inp instructions, but found " + reads);
    }
    if (lines.size() != DIGITS * BLOCK_LINES) {
      throw new DeclinedException("it needs 14 blocks of 18 instructions");
    }
    return IntStream.range(0, DIGITS)
        .mapToObj(i -> block(lines.subList(i * BLOCK_LINES, (i + 1) * BLOCK_LINES)))
        .toList();
  }

  private static Block block(List<Line> lines) {
    Block block =
        new Block(constant(lines.get(4)), constant(lines.get(5)), constant(lines.get(15)));
    if (!block.keepsTheStack() || !code(block).equals(String.join("\n", lines) + "\n")) {
      throw new DeclinedException(
          "the block at line " + lines.get(0).number() + " is not the usual push or pop on z");
    }
    return block;
  }

  /**
   * A line's number, or 0 where it has none that is small; the comparison of the whole block then
   * fails.
   */
  private static int constant(Line line) {
    return (int) Arrays.stream(line.integers()).filter(number -> number == (short) number).sum();
  }

  private static String code(Block block) {
    return String.format(
        Locale.ROOT,
        """
      inp w
      mul x 0
      add x z
      mod x 26
      div z %d
      add x %d
      eql x w
      eql x 0
      mul y 0
      add y 25
      mul y x
      add y 1
      mul z y
      mul y 0
      add y w
      add y %d
      mul y x
      add z y
      """,
        block.divisor(),
        block.check(),
        block.offset());
  }
}
