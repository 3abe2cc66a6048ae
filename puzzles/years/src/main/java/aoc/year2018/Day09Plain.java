package aoc.year2018;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Day 9, one turn at a time. The current marble is the last of a deque. */
@AutoService(Day.class)
public final class Day09Plain extends Day {

  @Override
  public Object part1(Input input) {
    return highScore(Day09.game(input), 1);
  }

  @Override
  public Object part2(Input input) {
    return highScore(Day09.game(input), 100);
  }

  private static long highScore(Day09.Game game, int factor) {
    long[] scores = new long[game.players()];
    Deque<Integer> circle = new ArrayDeque<>(List.of(0));
    for (int marble = 1; marble <= game.lastMarble() * factor; marble++) {
      if (marble % 23 == 0) {
        for (int i = 0; i < 7; i++) {
          circle.addFirst(circle.removeLast());
        }
        scores[marble % scores.length] += marble + circle.removeLast();
        circle.addLast(circle.removeFirst());
      } else {
        circle.addLast(circle.removeFirst());
        circle.addLast(marble);
      }
    }
    return Arrays.stream(scores).max().orElseThrow();
  }
}
