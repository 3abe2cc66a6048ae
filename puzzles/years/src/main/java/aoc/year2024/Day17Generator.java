package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A program of our own: a loop that takes C from the higher bits of A and B from one octal digit,
 * stirs B in a few steps, prints it, and drops the last digit of A. The steps are drawn until some
 * value of A makes the program print itself. It suits any solver that runs the program to find A
 * digit by digit, but not one that has a real program's formula built in.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  /** The most octal digits of A, well within a long. */
  private static final int MOST_DIGITS = 16;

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

  private record Step(int opcode, int operand) {}

  @Override
  public String generate(Choices choices) {
    List<Step> loop = choices.until(() -> loop(choices), Day17Generator::printsItself);
    long least = 1L << (3 * (Math.min(MOST_DIGITS, choices.count(1, 9)) - 1));
    return "Register A: %s\nRegister B: 0\nRegister C: 0\n\nProgram: %s"
        .formatted(choices.between(least, 8 * least - 1), Layouts.joined(",", code(loop)));
  }

  /** Eight steps, so that A has 16 octal digits in part 2, as it has for real inputs. */
  private static List<Step> loop(Choices choices) {
    List<Step> steps = new ArrayList<>();
    steps.add(new Step(CDV, choices.between(1, 3)));
    steps.add(new Step(BST, choices.pick(List.of(A, C))));
    // B is still one digit here, so a shift by it is short.
    Step stir = choices.chance(0.7) ? new Step(BDV, B) : flip(choices);
    steps.addAll(choices.shuffled(List.of(flip(choices), stir)));
    steps.add(new Step(BXC, choices.between(0, 7)));
    steps.add(new Step(OUT, B));
    steps.add(choices.between(1, steps.size()), new Step(ADV, 3));
    steps.add(new Step(JNZ, 0));
    return steps;
  }

  private static Step flip(Choices choices) {
    return new Step(BXL, choices.between(1, 7));
  }

  private static List<Integer> code(List<Step> loop) {
    return loop.stream().flatMap(step -> List.of(step.opcode(), step.operand()).stream()).toList();
  }

  /** As in real inputs, a first digit of 0 does not seem to print the last number, which is 0. */
  private static boolean printsItself(List<Step> loop) {
    return printed(loop, 0) != 0 && canPrint(loop, 0, code(loop).size() - 1);
  }

  /** Whether more digits can follow those of {@code a}, to print the code up to an index. */
  private static boolean canPrint(List<Step> loop, long a, int index) {
    if (index < 0) {
      return true;
    }
    int wanted = code(loop).get(index);
    return LongStream.range(Math.max(1, 8 * a), 8 * a + 8)
        .anyMatch(longer -> printed(loop, longer) == wanted && canPrint(loop, longer, index - 1));
  }

  /** What one round of the loop prints. */
  private static long printed(List<Step> loop, long a) {
    // Indexed by combo operand.
    long[] values = {0, 1, 2, 3, a, 0, 0};
    for (Step step : loop) {
      switch (step.opcode()) {
        case ADV -> values[A] >>= values[step.operand()];
        case BXL -> values[B] ^= step.operand();
        case BST -> values[B] = values[step.operand()] % 8;
        case BXC -> values[B] ^= values[C];
        case BDV -> values[B] = values[A] >> values[step.operand()];
        case CDV -> values[C] = values[A] >> values[step.operand()];
        default -> {}
      }
    }
    return values[B] % 8;
  }
}
