package aoc.year2016;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.year2016.Day22.Board;
import aoc.year2016.Day22.Node;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Day 22 by trying every pair, and by a search over the places of both the hole and the data. */
@AutoService(Day.class)
public final class Day22Plain extends Day {
  @Override
  public Object part1(Input input) {
    List<Node> nodes = Day22.parse(input);
    long pairs = 0;
    for (Node from : nodes) {
      pairs += nodes.stream().filter(to -> from.fits(to) && !from.equals(to)).count();
    }
    return pairs;
  }

  @Override
  public Object part2(Input input) {
    return fewestMoves(Day22.board(Day22.parse(input)));
  }

  /** A breadth-first search, a move at a time. A state is numbered {@code goal * cells + hole}. */
  static int fewestMoves(Board start) {
    if (start.goal().equals(Point.ORIGIN)) {
      return 0;
    }
    FramedGrid board = FramedGrid.of(start.nodes());
    int cells = board.cells().length;
    int target = board.cell(Point.ORIGIN);
    int[] steps = board.steps();
    BitSet seen = new BitSet(cells * cells);
    int[] frontier = {board.cell(start.goal()) * cells + board.cell(start.hole())};
    for (int moves = 1; frontier.length > 0; moves++) {
      int[] next = new int[frontier.length * steps.length];
      int count = 0;
      for (int state : frontier) {
        int goal = state / cells;
        int hole = state - goal * cells;
        for (int step : steps) {
          int movedHole = hole + step;
          int movedGoal = movedHole == goal ? hole : goal;
          int moved = movedGoal * cells + movedHole;
          if (board.isOpen(movedHole) && !seen.get(moved)) {
            if (movedGoal == target) {
              return moves;
            }
            seen.set(moved);
            next[count++] = moved;
          }
        }
      }
      frontier = Arrays.copyOf(next, count);
    }
    throw Day22.stuck();
  }
}
