package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Day 2: Rock Paper Scissors.
 *
 * <p>Techniques: modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If the shapes were 0, 1 and 2, which difference would win?</i>
 *
 * <p>Each shape then beats the one before it, counting round. With 0 for a loss, 1 for a draw and 2
 * for a win, the outcome is mine - theirs + 1, modulo 3. Take care that the remainder is not
 * negative. A table of the nine cases does as well.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If the outcome is a formula of the two shapes, can you solve that for your own?</i>
 *
 * <p>Number the shapes 0, 1 and 2, and likewise a loss, a draw and a win. Your shape is then theirs
 * + outcome - 1, modulo 3, and the score is worked out as before.
 */
@AutoService(Day.class)
public final class Day02 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("A Z\nC X\nB Y\nB Z\n").part1(3 + 7 + 5 + 9).part2(8 + 2 + 5 + 9));
  }

  @Override
  public Object part1(Input input) {
    return total(input, (theirs, mine) -> score(mine, Math.floorMod(mine - theirs + 1, 3)));
  }

  @Override
  public Object part2(Input input) {
    return total(
        input, (theirs, outcome) -> score(Math.floorMod(theirs + outcome - 1, 3), outcome));
  }

  private static int score(int shape, int outcome) {
    return shape + 1 + 3 * outcome;
  }

  private static long total(Input input, IntBinaryOperator scoreOfRound) {
    long total = 0;
    for (Line line : input.trimmed().lines()) {
      if (line.length() != 3 || line.charAt(1) != ' ') {
        throw line.expected("a round such as \"A X\"");
      }
      total +=
          scoreOfRound.applyAsInt(
              line.slice(0, 1).only("ABC").charAt(0) - 'A',
              line.slice(2).only("XYZ").charAt(0) - 'X');
    }
    return total;
  }
}
