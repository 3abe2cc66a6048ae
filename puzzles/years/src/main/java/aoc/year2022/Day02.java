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
 * <p>Number the shapes 0, 1 and 2, and each beats the one before it, counting round. With 0 for a
 * loss, 1 for a draw and 2 for a win, the outcome is then mine - theirs + 1, modulo 3. Part 2
 * solves that for mine.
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
