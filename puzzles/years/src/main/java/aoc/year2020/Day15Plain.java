package aoc.year2020;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.List;

/** Day 15 with nothing but the table of last turns: the oracle for {@link Day15}. */
@AutoService(Solver.class)
public final class Day15Plain implements PlainSolver {
  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 15);
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(Day15.TURNS);
  }

  @Override
  public Answer part1(Input input) {
    return play(Day15.starters(input), 2020);
  }

  @Override
  public Answer part2(Input input) {
    return play(Day15.starters(input), Day15.turns(input));
  }

  private static Answer play(int[] starters, int turns) {
    int[] lastTurn = new int[Day15.tableSize(starters, turns)];
    int number = starters[0];
    for (int turn = 1; turn < turns; turn++) {
      int age = lastTurn[number] == 0 ? 0 : turn - lastTurn[number];
      lastTurn[number] = turn;
      number = turn < starters.length ? starters[turn] : age;
    }
    return Answer.of(number);
  }
}
