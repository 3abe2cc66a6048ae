package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 9: Marble Mania.
 *
 * <p>Cut the circle behind the current marble, and it is a queue: a turn moves the front marble to
 * the back and adds a new one. So a round of 23 turns takes 22 marbles from the front and
 * interleaves them with new ones. The 19th old one is scored, and the last six go back to the
 * front. Marbles that will never reach the front again are not stored at all.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final int ROUND = 23;

  /** The pairs of an old and a new marble that a round leaves at the back. */
  private static final int PAIRS = 18;

  /** How far a round moves the front: 22 marbles taken, and six put back. */
  private static final int ADVANCE = 16;

  record Game(int players, int lastMarble) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("7 players; last marble is worth 100 points\n").part1(107).part2(414239));
  }

  @Override
  public Object part1(Input input) {
    Game game = game(input);
    return highScore(game.players(), game.lastMarble());
  }

  @Override
  public Object part2(Input input) {
    Game game = game(input);
    return highScore(game.players(), 100 * game.lastMarble());
  }

  private static long highScore(int players, int lastMarble) {
    int rounds = lastMarble / ROUND;
    int needed = ADVANCE * rounds + ROUND;
    int[] queue = new int[needed + 2 * ROUND];
    long[] scores = new long[players];
    for (int round = 0, front = 0, back = 1; round < rounds; round++, front += ADVANCE) {
      int first = round * ROUND + 1;
      if (back < needed) {
        for (int i = 0; i < PAIRS; i++) {
          queue[back++] = queue[front + i];
          queue[back++] = first + i;
        }
        queue[back++] = first + PAIRS;
      }
      int kept = first + ROUND - 1;
      scores[kept % players] += kept + queue[front + PAIRS];
      for (int i = 0; i < 3; i++) {
        queue[front + ADVANCE + 2 * i] = queue[front + PAIRS + 1 + i];
        queue[front + ADVANCE + 2 * i + 1] = first + PAIRS + 1 + i;
      }
    }
    return Arrays.stream(scores).max().orElseThrow();
  }

  static Game game(Input input) {
    List<Line> fields = input.trimmed().line().fields("{} players; last marble is worth {} points");
    return new Game(fields.get(0).toInt(1, 1_000_000), fields.get(1).toInt(0, 250_000));
  }
}
