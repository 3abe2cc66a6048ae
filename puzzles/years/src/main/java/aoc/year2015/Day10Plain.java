package aoc.year2015;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;

/** Day 10, writing the whole sequence out. */
@AutoService(Day.class)
public final class Day10Plain extends Day {
  private static final Parameter ROUNDS = Day10.ROUNDS;
  private static final int LONGEST = 20_000_000;

  @Override
  public Object part1(Input input) {
    String digits = Day10.parse(input);
    for (int round = input.getInt(ROUNDS, 0, 1000); round > 0; round--) {
      if (digits.length() > LONGEST) {
        throw new DeclinedException("it reads sequences of at most " + LONGEST + " digits");
      }
      digits = Day10.say(digits);
    }
    return digits.length();
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }
}
