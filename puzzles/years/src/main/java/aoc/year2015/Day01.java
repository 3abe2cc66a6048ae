package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 1: Not Quite Lisp.
 *
 * <p>Techniques: counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does each bracket add to the floor?</i>
 *
 * <p>The floor is a running sum of ones and minus ones, so it is the number of opening brackets
 * less the number of closing ones. Take care that the line break at the end of the file counts as
 * neither.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What can you see if you look at the floor after every single bracket?</i>
 *
 * <p>Keep the running sum, and stop the first time that it is below zero. Positions count from one,
 * so the answer is one more than the bracket's index in most languages.
 */
@AutoService(Day.class)
public final class Day01 extends Day {
  @Override
  public List<Example> examples() {
    // The floors are 1, 2, 1, 2, 1, 0, -1, -2 and -1.
    return List.of(Example.of("(()())))(\n").part1(-1).part2(7));
  }

  @Override
  public Object part1(Input input) {
    return input.trimmed().line().only("()").chars().map(Day01::change).sum();
  }

  @Override
  public Object part2(Input input) {
    String moves = input.trimmed().line().only("()");
    int floor = 0;
    for (int i = 0; i < moves.length(); i++) {
      floor += change(moves.charAt(i));
      if (floor < 0) {
        return i + 1;
      }
    }
    throw new BadInputException("Santa never enters the basement");
  }

  private static int change(int move) {
    return move == '(' ? 1 : -1;
  }
}
