package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 21: Dirac Dice.
 *
 * <p>Techniques: dynamic programming, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you wrap around a track that starts at 1 and not at 0?</i>
 *
 * <p>Subtract one, take the remainder by 10, and add one again; the die wraps in the same way at
 * 100. Play the turns as described, stop the moment a player reaches the goal, and count three
 * rolls for each turn.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many different situations can all those universes be in?</i>
 *
 * <p>A situation is two spaces, two scores and whose turn it is, so there are fewer than a hundred
 * thousand. Write a recursive function that gives both players' wins from a situation, and remember
 * its results, in 64 bits. A turn's three rolls make the sums 3 to 9 in 1, 3, 6, 7, 6, 3 and 1
 * ways.
 *
 * <h2>The code</h2>
 *
 * <p>The players never affect each other, so each is followed alone: in how many universes do they
 * finish on turn t, and in how many are they still playing? A player wins where they finish and the
 * other is still playing, and those two counts multiply.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  private static final int SPACES = 10;
  private static final int PRACTICE_GOAL = 1000;
  private static final int DIRAC_GOAL = 21;

  /** In how many ways three Dirac dice make each sum. */
  private static final int[] WAYS_TO_ROLL = {0, 0, 0, 1, 3, 6, 7, 6, 3, 1};

  /** Counts of universes for one player, by the number of turns taken. */
  private record Career(long[] finishing, long[] playing) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("Player 1 starting position: 2\nPlayer 2 starting position: 2\n")
            .part1(797_160)
            .part2(24_411_161_361_207L));
  }

  @Override
  public Object part1(Input input) {
    int[] spaces = parse(input);
    int[] scores = new int[2];
    int rolls = 0;
    for (int player = 0; ; player = 1 - player) {
      for (int i = 0; i < 3; i++) {
        spaces[player] = move(spaces[player], rolls++ % 100 + 1);
      }
      scores[player] += spaces[player];
      if (scores[player] >= PRACTICE_GOAL) {
        return scores[1 - player] * rolls;
      }
    }
  }

  @Override
  public Object part2(Input input) {
    int[] spaces = parse(input);
    Career first = career(spaces[0]);
    Career second = career(spaces[1]);
    long firstWins = 0;
    long secondWins = 0;
    for (int turn = 1; turn <= DIRAC_GOAL; turn++) {
      firstWins += first.finishing()[turn] * second.playing()[turn - 1];
      secondWins += second.finishing()[turn] * first.playing()[turn];
    }
    return Math.max(firstWins, secondWins);
  }

  private static Career career(int start) {
    Career career = new Career(new long[DIRAC_GOAL + 1], new long[DIRAC_GOAL + 1]);
    long[][] universes = new long[SPACES + 1][DIRAC_GOAL];
    universes[start][0] = 1;
    career.playing()[0] = 1;
    for (int turn = 1; career.playing()[turn - 1] > 0; turn++) {
      long[][] next = new long[SPACES + 1][DIRAC_GOAL];
      for (int space = 1; space <= SPACES; space++) {
        for (int roll = 3; roll < WAYS_TO_ROLL.length; roll++) {
          int landed = move(space, roll);
          for (int score = 0; score < DIRAC_GOAL; score++) {
            long count = universes[space][score] * WAYS_TO_ROLL[roll];
            if (score + landed >= DIRAC_GOAL) {
              career.finishing()[turn] += count;
            } else {
              career.playing()[turn] += count;
              next[landed][score + landed] += count;
            }
          }
        }
      }
      universes = next;
    }
    return career;
  }

  private static int move(int space, int steps) {
    return (space + steps - 1) % SPACES + 1;
  }

  private static int[] parse(Input input) {
    List<Line> lines = input.trimmed().lines(2);
    return IntStream.range(0, 2)
        .map(i -> lines.get(i).ints("Player " + (i + 1) + " starting position: {}", 1, SPACES)[0])
        .toArray();
  }
}
