package aoc.year2020;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;

/** Day 15 with nothing but the table of last turns: the oracle for {@link Day15}. */
@AutoService(Day.class)
public final class Day15Plain extends Day {
  private static final Parameter TURNS = Day15.TURNS;

  @Override
  public Object part1(Input input) {
    return play(Day15.starters(input), 2020);
  }

  @Override
  public Object part2(Input input) {
    return play(Day15.starters(input), input.getInt(TURNS, 1, Day15.MOST_TURNS));
  }

  private static int play(int[] starters, int turns) {
    int[] lastTurn = new int[Day15.tableSize(starters, turns)];
    int number = starters[0];
    for (int turn = 1; turn < turns; turn++) {
      int age = lastTurn[number] == 0 ? 0 : turn - lastTurn[number];
      lastTurn[number] = turn;
      number = turn < starters.length ? starters[turn] : age;
    }
    return number;
  }
}
