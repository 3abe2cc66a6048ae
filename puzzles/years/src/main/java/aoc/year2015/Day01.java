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
 * <p>The floor is a running sum of ones and minus ones.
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
