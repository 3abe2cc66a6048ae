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
 * <p>Techniques: simulation, stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>All that happens is near the current marble. Could the circle turn, while you stay put?</i>
 *
 * <p>Cut the circle just after the current marble, and it is a double-ended queue whose last marble
 * is the current one. Going clockwise moves a marble from the front to the back, and going the
 * other way does the opposite. With letters for marbles:
 *
 * <pre>
 * before           a b c d e f g h i
 * a usual turn     b c d e f g h i a N    front to back, then add N
 *
 * before           a b c d e f g h i
 * a scoring turn   c d e f g h i a b      seven from back to front
 *                  d e f g h i a c        take b, then front to back
 * </pre>
 *
 * <p>A scoring turn earns both the marble taken and the one that was not placed. The marble's
 * number, as a remainder by the number of players, tells whose turn it is. The last marble is
 * played too.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does it cost to insert into the middle of a list with millions of marbles?</i>
 *
 * <p>In an array it shifts all that follow, so the game would take hours. No formula is needed,
 * only turns that take constant time. Use a double-ended queue that you rotate, so that the current
 * marble is always at its end, or a doubly linked ring. The scores outgrow 32 bits.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day09Plain} plays turn by turn, as above, and takes over ten times as long. This engine
 * plays a whole round of 23 turns at once, in one array whose front and back only ever move right.
 * A round takes 22 old marbles from the front, and always does the same with them and its new ones:
 *
 * <pre>
 * before   o1 o2 ... o22   the rest
 * after    o20 n20 o21 n21 o22 n22   the rest   o1 n1 ... o18 n18 n19
 * scored   o19 and n23
 * </pre>
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final int ROUND = 23;

  /** The pairs of an old and a new marble that a round leaves at the back. */
  private static final int PAIRS_TO_BACK = 18;

  /** The pairs that its scoring turn brings back to the front. */
  private static final int PAIRS_TO_FRONT = 3;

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
    // The front never gets beyond this, so the marbles behind it need not be stored.
    int needed = ADVANCE * rounds + ROUND;
    int[] queue = new int[needed + 2 * ROUND];
    int front = 0;
    int back = 1;
    long[] scores = new long[players];
    for (int round = 0; round < rounds; round++) {
      int firstNew = round * ROUND + 1;
      if (back < needed) {
        interleave(queue, front, firstNew, PAIRS_TO_BACK, back);
        back += 2 * PAIRS_TO_BACK;
        queue[back++] = firstNew + PAIRS_TO_BACK;
      }
      int kept = firstNew + ROUND - 1;
      scores[kept % players] += kept + queue[front + PAIRS_TO_BACK];
      int passed = PAIRS_TO_BACK + 1;
      interleave(queue, front + passed, firstNew + passed, PAIRS_TO_FRONT, front + ADVANCE);
      front += ADVANCE;
    }
    return Arrays.stream(scores).max().orElseThrow();
  }

  /** Copies marbles from one place of the queue to another, with a new marble after each. */
  private static void interleave(int[] queue, int from, int firstNew, int pairs, int to) {
    for (int i = 0; i < pairs; i++) {
      queue[to + 2 * i] = queue[from + i];
      queue[to + 2 * i + 1] = firstNew + i;
    }
  }

  static Game game(Input input) {
    List<Line> fields = input.trimmed().line().fields("{} players; last marble is worth {} points");
    return new Game(fields.get(0).toInt(1, 1_000_000), fields.get(1).toInt(0, 250_000));
  }
}
